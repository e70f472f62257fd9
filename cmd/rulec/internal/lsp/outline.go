package lsp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// outline puts declarations under their sections, and members, fields, inputs and steps under their declarations.
func (s *server) outline(params documentParams) ([]documentSymbol, error) {
	v := s.view(params)
	if v == nil {
		return nil, nil
	}
	symbols, inSection := []documentSymbol{}, false
	for _, decl := range v.file.Decls {
		symbol, ok := s.symbol(v, decl)
		_, isSection := decl.(*ast.Section)
		switch {
		case !ok:
		case inSection && !isSection:
			section := &symbols[len(symbols)-1]
			section.Children, section.Range.End = append(section.Children, symbol), symbol.Range.End
		default:
			symbols, inSection = append(symbols, symbol), isSection
		}
	}
	return symbols, nil
}

// symbol goes by the first name in a node, which is the one that it declares or changes.
func (s *server) symbol(v *view, whole ast.Node) (symbol documentSymbol, ok bool) {
	if _, isExpect := whole.(*ast.Expect); isExpect {
		return symbol, false
	}
	ast.Inspect(whole, func(node ast.Node) bool {
		name, isName := node.(*ast.Ident)
		switch node.(type) {
		case *ast.Member, *ast.Field, *ast.Let:
			if node != whole {
				if child, ok := s.symbol(v, node); ok {
					symbol.Children = append(symbol.Children, child)
				}
				return false
			}
		}
		if isName && symbol.Name == "" {
			symbol.Name, symbol.SelectionRange, symbol.Range = name.Name, s.rangeOf(name.Span), s.rangeOf(whole.Where())
			if object := v.objectNamed(name.Span); object != nil {
				symbol.Kind, ok = lookOf(object.Kind).symbol, true
				symbol.Detail, _, _ = strings.Cut(about(object), "\n")
			}
		}
		return node == whole
	})
	return symbol, ok
}

func (v *view) objectNamed(name diag.Span) *model.Object {
	return cmp.Or(v.Info.Defs[name], v.Info.Uses[name])
}

// folds gives sections, declarations and runs of comment lines. A closing brace stays in sight.
func (s *server) folds(params documentParams) ([]foldingRange, error) {
	v := s.view(params)
	if v == nil {
		return nil, nil
	}
	var folds []foldingRange
	section := -1
	for _, decl := range v.file.Decls {
		lines := s.rangeOf(decl.Where())
		if _, isSection := decl.(*ast.Section); isSection {
			section, folds = len(folds), append(folds, foldingRange{StartLine: lines.Start.Line, Kind: "region"})
		}
		if section >= 0 {
			folds[section].EndLine = lines.End.Line
		}
		if strings.HasSuffix(decl.Where().Text(), "}") {
			lines.End.Line--
		}
		folds = append(folds, foldingRange{StartLine: lines.Start.Line, EndLine: lines.End.Line})
	}
	previous := -1 // the line of the token before
	for _, t := range dsl.Tokens(v.file) {
		line := s.rangeOf(t.Span).Start.Line
		switch last := len(folds) - 1; {
		case t.Kind != dsl.TokenComment || line == previous:
		case last >= 0 && folds[last].Kind == "comment" && folds[last].EndLine == line-1:
			folds[last].EndLine = line
		default:
			folds = append(folds, foldingRange{line, line, "comment"})
		}
		previous = line
	}
	return slices.DeleteFunc(folds, func(fold foldingRange) bool { return fold.EndLine <= fold.StartLine }), nil
}
