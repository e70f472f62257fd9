// Package gen turns a checked rule set into files: a Go package with its tests,
// and a reference sheet to print. It builds them in memory and writes nothing.
package gen
