// Package compat tests that what worked with the first release, commit 97a04cc, still works.
//
// Its corpus is frozen: add to it, but change no file to make a test pass.
//
//	testdata/corpus       rule sets, translations, and two programs that call the Go APIs
//	testdata/release.zip  the rest of that folder, as the release wrote or shipped it: the bundled rule sets,
//	                      golden files, text keys with their words, files in other encodings, and a wrong
//	                      file for each diagnostic code
//	testdata/*.txt        what the release made of the commands and the two programs
//
// After adding a case, let a checkout of the release write its result:
//
//	go test ./internal/compat -record PATH-OF-THE-CHECKOUT
//
// The exported Go API as a whole is compared by .ci/api.
package compat
