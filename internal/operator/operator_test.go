package operator

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/rulec-lang/rulec/compiler/model"
)

// declared returns the constants of type Op in the model's source.
func declared(t *testing.T) (ops []model.Op) {
	paths, _ := filepath.Glob("../../compiler/model/*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if spec, ok := node.(*ast.ValueSpec); ok {
				if name, ok := spec.Type.(*ast.Ident); ok && name.Name == "Op" {
					op, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
					ops = append(ops, model.Op(op))
				}
			}
			return true
		})
	}
	return ops
}

func TestEveryOperatorHasOneRow(t *testing.T) {
	var listed []model.Op
	for _, facts := range All() {
		listed = append(listed, facts.Op)
	}
	if diff := cmp.Diff(declared(t), listed, cmpopts.SortSlices(func(a, b model.Op) bool { return a < b })); diff != "" {
		t.Errorf("-model +table:\n%s", diff)
	}
}
