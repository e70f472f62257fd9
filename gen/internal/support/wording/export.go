// Package wording puts the steps of an evaluation into words for players. The
// command calls it, and package support copies all but this file into generated
// packages, so both say the same. Every declaration has a comment, which is copied with it.
package wording

// These have no exported name in a generated package.
type (
	Step       = toldStep
	Vocabulary = vocabulary
)
