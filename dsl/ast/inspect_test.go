package ast

import (
	goast "go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
)

var everyNode = []Node{
	&RuleSet{}, &Section{}, &TypeDecl{}, &Const{}, &Enum{}, &Record{}, &Func{}, &Expect{}, &BadDecl{},
	&Member{}, &Field{}, &Let{}, &Require{},
	&Table{}, &Column{}, &Output{}, &Row{}, &Cell{}, &Choice{},
	&NamedType{}, &RangeType{}, &DeckType{}, &SetType{}, &OptionalType{}, &Dice{},
	&Ident{}, &Number{}, &String{}, &Bool{}, &None{}, &Paren{}, &Unary{}, &Binary{}, &If{}, &Selector{},
	&Call{}, &RecordLit{}, &ListLit{}, &Range{}, &Wildcard{}, &With{}, &Comprehension{},
	&ListType{}, &DiceSum{}, &DiceRange{},
	&Message{}, &Use{}, &AmendEnum{}, &AmendTable{}, &Drop{}, &Rolling{},
}

func TestEveryNodeIsListed(t *testing.T) {
	paths, _ := filepath.Glob("*.go")
	declared := 0
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		goast.Inspect(file, func(n goast.Node) bool {
			spec, ok := n.(*goast.TypeSpec)
			if !ok || !embedsAt(spec) {
				return true
			}
			declared++
			isIt := func(node Node) bool { return reflect.TypeOf(node).Elem().Name() == spec.Name.Name }
			if !slices.ContainsFunc(everyNode, isIt) {
				t.Errorf("everyNode lacks %s", spec.Name)
			}
			return true
		})
	}
	if declared != len(everyNode) {
		t.Errorf("%d nodes are declared, and %d listed", declared, len(everyNode))
	}
}

func embedsAt(spec *goast.TypeSpec) bool {
	fields, ok := spec.Type.(*goast.StructType)
	return ok && slices.ContainsFunc(fields.Fields.List, func(field *goast.Field) bool {
		name, ok := field.Type.(*goast.Ident)
		return ok && name.Name == "At"
	})
}

// fill puts an empty node in every place of v that can hold one, and returns those nodes.
func fill(v reflect.Value) (children []Node) {
	for _, node := range everyNode {
		if typ := reflect.TypeOf(node); typ.AssignableTo(v.Type()) {
			v.Set(reflect.New(typ.Elem()))
			return []Node{v.Interface().(Node)}
		}
	}
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		return append(fill(v.Index(0)), fill(v.Index(1))...)
	}
	if v.Kind() == reflect.Struct {
		for i := range v.NumField() {
			children = append(children, fill(v.Field(i))...)
		}
	}
	return children
}

func TestInspectVisitsEveryChildOnce(t *testing.T) {
	for _, empty := range everyNode {
		parent := reflect.New(reflect.TypeOf(empty).Elem())
		want := append(fill(parent.Elem()), parent.Interface().(Node))
		var got []Node
		Inspect(parent.Interface().(Node), func(node Node) bool {
			got = append(got, node)
			return true
		})
		missed := slices.ContainsFunc(want, func(node Node) bool { return !slices.Contains(got, node) })
		if missed || len(got) != len(want) {
			t.Errorf("%T: visited %d nodes of %d; missed one: %v", empty, len(got), len(want), missed)
		}
	}
}

func TestInspectStopsWhereTold(t *testing.T) {
	visited := 0
	Inspect(&Binary{X: &Paren{X: &None{}}, Y: &None{}}, func(node Node) bool {
		visited++
		_, isParen := node.(*Paren)
		return !isParen
	})
	if visited != 3 {
		t.Errorf("visited %d nodes, want all but the one in parentheses", visited)
	}
}
