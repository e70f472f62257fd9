package compiler

import (
	"bytes"
	"slices"
	"sync"

	"github.com/rulec-lang/rulec/compiler/internal/verify"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A Cache spares a tool that checks after each edit the parsing of the files, and
// the proofs of the rules, that the edit has not touched. It changes no result. The
// zero Cache is empty, and it is safe for concurrent use.
type Cache struct {
	trees  sync.Map // of *parsed, by file name
	proofs verify.Memo
}

type parsed struct {
	data  []byte
	tree  *ast.File
	diags []diag.Diagnostic
}

func (c *Cache) memo() *verify.Memo {
	if c == nil {
		return nil
	}
	return &c.proofs
}

// parse works on a nil Cache too.
func (c *Cache) parse(file File) (*ast.File, []diag.Diagnostic) {
	if c == nil {
		return dsl.Parse(file.Name, file.Data)
	}
	if known, ok := c.trees.Load(file.Name); ok && bytes.Equal(known.(*parsed).data, file.Data) {
		return known.(*parsed).tree, known.(*parsed).diags
	}
	tree, diags := dsl.Parse(file.Name, file.Data)
	c.trees.Store(file.Name, &parsed{slices.Clone(file.Data), tree, diags})
	return tree, diags
}
