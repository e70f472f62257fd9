// Package verify shows that a checked rule set cannot fail at run time, or
// finds the inputs on which it does.
package verify
