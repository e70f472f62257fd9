package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode/utf8"
)

const longestLine = 120

type linter struct {
	files      *token.FileSet
	own        map[string]bool // by import path
	info       *types.Info
	complaints []string
}

func (l *linter) complain(at token.Pos, format string, args ...any) {
	position := l.files.Position(at)
	place := fmt.Sprintf("%s:%d: ", position.Filename, position.Line)
	l.complaints = append(l.complaints, place+fmt.Sprintf(format, args...))
}

func (l *linter) lintFile(tree *ast.File, text string) {
	for i, line := range strings.Split(text, "\n") {
		if columns := utf8.RuneCountInString(line) + 3*strings.Count(line, "\t"); columns > longestLine {
			l.complain(l.files.File(tree.Pos()).LineStart(i+1), "the line has %d columns", columns)
		}
	}
	ast.Inspect(tree, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.IfStmt:
			l.header(node.Init)
		case *ast.SwitchStmt:
			l.header(node.Init)
			l.constantSwitch(node)
		case *ast.TypeSwitchStmt:
			l.typeSwitch(node)
		}
		return true
	})
}

// header lets `err = f()` pass, which is the usual way to go on after a call that has other results too.
func (l *linter) header(init ast.Stmt) {
	switch init := init.(type) {
	case *ast.IncDecStmt:
		l.complain(init.Pos(), "the header assigns")
	case *ast.AssignStmt:
		last, _ := init.Lhs[len(init.Lhs)-1].(*ast.Ident)
		if init.Tok != token.DEFINE && (last == nil || last.Name != "err") {
			l.complain(init.Pos(), "the header assigns")
		}
	}
}

// declaredWith returns the objects that are declared beside the type of e, where that is one of this module's.
func (l *linter) declaredWith(e ast.Expr) (named *types.Named, objects []types.Object) {
	named, _ = l.info.TypeOf(e).(*types.Named)
	if named == nil || named.Obj().Pkg() == nil || !l.own[named.Obj().Pkg().Path()] {
		return nil, nil
	}
	scope := named.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		objects = append(objects, scope.Lookup(name))
	}
	return named, objects
}

func (l *linter) constantSwitch(node *ast.SwitchStmt) {
	if node.Tag == nil {
		return
	}
	named, objects := l.declaredWith(node.Tag)
	var missing []string
	for _, object := range objects {
		member, ok := object.(*types.Const)
		if !ok || !types.Identical(member.Type(), named) {
			continue
		}
		if !covers(node.Body, func(e ast.Expr) bool {
			value := l.info.Types[e].Value
			return value != nil && constant.Compare(value, token.EQL, member.Val())
		}) {
			missing = append(missing, member.Name())
		}
	}
	l.require(node, named, missing)
}

func (l *linter) typeSwitch(node *ast.TypeSwitchStmt) {
	var subject ast.Expr
	switch assign := node.Assign.(type) {
	case *ast.AssignStmt:
		subject = assign.Rhs[0]
	case *ast.ExprStmt:
		subject = assign.X
	}
	named, objects := l.declaredWith(subject.(*ast.TypeAssertExpr).X)
	if named == nil || !isSealed(named) {
		return
	}
	var missing []string
	for _, object := range objects {
		member := implementation(object, named)
		takes := func(e ast.Expr) bool { return types.AssignableTo(member, l.info.TypeOf(e)) }
		if member != nil && !covers(node.Body, takes) {
			missing = append(missing, object.Name())
		}
	}
	l.require(node, named, missing)
}

func isSealed(named *types.Named) bool {
	methods := named.Underlying().(*types.Interface)
	for i := range methods.NumMethods() {
		if !methods.Method(i).Exported() {
			return true
		}
	}
	return false
}

// implementation returns T or *T where object is a type T that implements the interface.
// A struct that is there to be embedded in the implementations is not one itself.
func implementation(object types.Object, sealed *types.Named) types.Type {
	_, isType := object.(*types.TypeName)
	if !isType || types.IsInterface(object.Type()) || isEmbedded(object, sealed) {
		return nil
	}
	for _, t := range []types.Type{object.Type(), types.NewPointer(object.Type())} {
		if types.AssignableTo(t, sealed) {
			return t
		}
	}
	return nil
}

func isEmbedded(object types.Object, sealed *types.Named) bool {
	scope := sealed.Obj().Pkg().Scope()
	return slices.ContainsFunc(scope.Names(), func(name string) bool {
		outer, ok := scope.Lookup(name).Type().Underlying().(*types.Struct)
		return ok && outer.NumFields() > 0 && outer.Field(0).Embedded() && outer.Field(0).Type() == object.Type()
	})
}

// covers reports whether some case is the one looked for, or the default panics.
func covers(body *ast.BlockStmt, is func(ast.Expr) bool) bool {
	return slices.ContainsFunc(body.List, func(statement ast.Stmt) bool {
		clause := statement.(*ast.CaseClause)
		return slices.ContainsFunc(clause.List, is) || clause.List == nil && panics(clause.Body)
	})
}

func panics(body []ast.Stmt) bool {
	if len(body) != 1 {
		return false
	}
	statement, _ := body[0].(*ast.ExprStmt)
	return statement != nil && strings.HasPrefix(types.ExprString(statement.X), "panic(")
}

func (l *linter) require(node ast.Node, named *types.Named, missing []string) {
	if len(missing) > 0 {
		l.complain(node.Pos(), "the switch over %s lacks %s: name each, or panic in the default",
			named.Obj().Name(), strings.Join(missing, ", "))
	}
}
