package verify

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

// declaredType returns the written type, without its `?`, that the value at a site must fit, or nil.
func (v *verifier) declaredType(site model.Expr) ast.Type {
	if v.types == nil {
		v.types = declaredTypes(v.Files)
	}
	declared := v.types[v.destination(site)]
	if optional, ok := declared.(*ast.OptionalType); ok {
		return optional.Elem
	}
	return declared
}

// destination returns the name of the function, parameter or field that takes the value at a site, if one does.
func (v *verifier) destination(site model.Expr) (name diag.Span) {
	names := map[model.Expr]diag.Span{v.f.Return: v.f.Span}
	if t := v.f.Table; t != nil && t.Total == nil {
		for _, row := range t.Rows {
			names[row.Result] = v.f.Span
		}
	}
	walk.Func(v.f, func(e model.Expr) bool {
		var takers []*model.Var
		var given []model.Expr
		switch e := e.(type) {
		case *model.Call:
			takers, given = e.Func.Params, e.Args
		case *model.Compose:
			if record, ok := e.Of.(*model.Record); ok {
				takers, given = record.Decl.Fields, e.Elems
			}
		case *model.With:
			for i, index := range e.Indexes {
				names[e.Values[i]] = e.Of.(*model.Record).Decl.Fields[index].Span
			}
		case *model.If:
			names[e.Then], names[e.Else] = names[e], names[e]
		case *model.Convert:
			names[e.X] = names[e]
		case *model.Literal, *model.Ref, *model.Select, *model.Operation, *model.Comprehension:
		}
		for i, taker := range takers {
			names[given[i]] = taker.Span
		}
		return true
	})
	return names[site]
}

func declaredTypes(files []*ast.File) map[diag.Span]ast.Type {
	types := map[diag.Span]ast.Type{}
	for _, file := range files {
		for _, decl := range file.Decls {
			var fields []*ast.Field
			if f, ok := decl.(*ast.Func); ok {
				types[f.Name.Span], fields = f.Result, f.Params
			} else if record, ok := decl.(*ast.Record); ok {
				fields = record.Fields
			}
			for _, field := range fields {
				types[field.Name.Span] = field.Type
			}
		}
	}
	return types
}
