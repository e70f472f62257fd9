package lsp

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

var (
	tokenTypes = strings.Fields("namespace type enum struct enumMember property parameter variable function " +
		"keyword comment string number operator")
	tokenModifiers = []string{"declaration", "readonly", "defaultLibrary"}
)

// The bits of tokenModifiers.
const (
	declarationBit = 1 << iota
	readonlyBit
	defaultLibraryBit
)

// semanticTokens colours every token, and not only names, since some editors have no grammar for rule files.
func (s *server) semanticTokens(params documentParams) (*semanticTokens, error) {
	v := s.view(params)
	if v == nil {
		return nil, nil
	}
	types := v.namedTypes()
	all, previous := &semanticTokens{Data: []int{}}, position{}
	for _, t := range dsl.Tokens(v.file) {
		class, modifiers := v.classify(t)
		if class == "" && types[t.Span.Start] {
			class, modifiers = "type", defaultLibraryBit
		}
		if class == "" {
			continue
		}
		place := s.rangeOf(t.Span)
		if place.Start.Line != previous.Line {
			previous.Character = 0
		}
		all.Data = append(all.Data, place.Start.Line-previous.Line, place.Start.Character-previous.Character,
			place.End.Character-place.Start.Character, slices.Index(tokenTypes, class), modifiers)
		previous = place.Start
	}
	return all, nil
}

func (v *view) namedTypes() map[int]bool {
	starts := map[int]bool{}
	for _, decl := range v.file.Decls {
		ast.Inspect(decl, func(node ast.Node) bool {
			if named, ok := node.(*ast.NamedType); ok {
				starts[named.Span.Start] = true
			}
			return true
		})
	}
	return starts
}

// classify returns one of tokenTypes, or "" for a token without a colour.
func (v *view) classify(t dsl.Token) (class string, modifiers int) {
	switch t.Kind {
	case dsl.TokenComment, dsl.TokenKeyword, dsl.TokenString, dsl.TokenNumber:
		return string(t.Kind), 0
	case dsl.TokenSign:
		if strings.ContainsAny(t.Span.Text(), "()[]{},:") || t.Span.Text() == "." {
			return "", 0
		}
		return "operator", 0
	case dsl.TokenName:
		object := v.objectNamed(t.Span)
		if object == nil {
			return "", 0
		}
		if v.Info.Defs[t.Span] != nil {
			modifiers = declarationBit
		}
		kinds := map[model.ObjectKind]int{model.ObjectConstant: readonlyBit, model.ObjectBuiltin: defaultLibraryBit}
		return lookOf(object.Kind).token, modifiers | kinds[object.Kind]
	default:
		panic(unhandled.Case(t.Kind))
	}
}
