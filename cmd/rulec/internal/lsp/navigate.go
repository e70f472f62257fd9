package lsp

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
)

// definition gives what holds in this rule set first, and then what that replaces.
func (s *server) definition(params documentParams) ([]location, error) {
	v := s.view(params)
	if v == nil {
		return nil, nil
	}
	for _, node := range v.around() {
		if use, ok := node.(*ast.Use); ok {
			return s.usedFiles(v, use), nil
		}
	}
	object, _ := v.Info.ObjectAt(v.file.Source, v.offset)
	if object == nil || object.Kind == model.ObjectBuiltin {
		return nil, nil
	}
	if head := headOf(object); head.Replaces.Source != nil {
		return []location{s.locationOf(head.Span), s.locationOf(object.Span)}, nil
	}
	return []location{s.locationOf(object.Span)}, nil
}

func (s *server) usedFiles(v *view, use *ast.Use) []location {
	base, err := v.project.set.Find(use.Span.File(), use.Path.Value)
	if err != nil {
		return nil
	}
	return []location{{URI: s.uriOf(base.Rules[0].Name)}}
}

func (s *server) references(params documentParams) ([]location, error) {
	v := s.view(params)
	if v == nil {
		return nil, nil
	}
	object, _ := v.Info.ObjectAt(v.file.Source, v.offset)
	if object == nil || object.Kind == model.ObjectBuiltin {
		return nil, nil
	}
	locations := []location{}
	for _, span := range namesOf(s.users(v, object), v.Info, object) {
		if params.Context.IncludeDeclaration || !samePlace(span, object.Span) {
			locations = append(locations, s.locationOf(span))
		}
	}
	return locations, nil
}
