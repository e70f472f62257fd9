package check

import (
	"fmt"
	"math"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func (c *checker) alias(node *ast.TypeDecl) model.Decl {
	alias := &model.Alias{Head: c.head(node.Head, node.Name.Name, "the name of a kind of value"), Type: c.typ(node.Type)}
	if alias.Type == nil {
		return nil
	}
	if number, ok := alias.Type.(*model.Number); ok {
		named := *number
		named.Alias = alias
		alias.Type = &named
	}
	return alias
}

func (c *checker) enum(node *ast.Enum) model.Decl {
	enum := &model.Enum{Head: c.head(node.Head, node.Name.Name, "the name of a list of choices")}
	for _, m := range node.Members {
		id := memberName{enum, m.Name.Name}
		if first, taken := c.byName[id]; taken {
			c.duplicate("member", m.Name, first.Span)
			continue
		}
		head := c.head(m.Head, enum.Name+"."+id.name, "one of the choices of "+enum.Label.String())
		member := &model.Member{Head: head, Enum: enum, Index: len(enum.Members)}
		enum.Members = append(enum.Members, member)
		c.byName[id] = member
	}
	switch {
	case node.Broken:
		c.skip(node)
		return nil
	case len(enum.Members) == 0:
		c.report(diag.InvalidType, node.Name.Span, "the enum `%s` has no members", enum.Name).
			hint("list them between the braces, one to a line")
		return nil
	}
	for _, member := range enum.Members {
		c.members[member.Name] = append(c.members[member.Name], member)
	}
	return enum
}

// recordFacts are kept because nested records may be far larger than their declarations.
type recordFacts struct {
	size        int
	resultsOnly string // the path of a field that cannot be an input, if any
	hasText     bool
}

func (c *checker) record(node *ast.Record) model.Decl {
	decl := &model.RecordDecl{Head: c.head(node.Head, node.Name.Name, "the name of a group of values")}
	var ok bool
	if decl.Fields, ok = c.variables("field", node.Fields, &decl.Head); !ok || node.Broken {
		return nil
	}
	if len(decl.Fields) == 0 {
		c.report(diag.InvalidType, node.Name.Span, "the record `%s` has no fields", decl.Name).
			hint("list them between the braces, one to a line, as in `bonus: 0..5`")
		return nil
	}
	decl.Type = &model.Record{Decl: decl}
	for _, field := range decl.Fields {
		decl.Type.Fields = append(decl.Type.Fields, field.Type)
	}
	if c.facts(decl.Type).size > maxRecordSize {
		c.report(diag.Limit, node.Name.Span, "with the records inside it, `%s` holds more than %d values", decl.Name, maxRecordSize).
			hint("pass only the parts that a rule needs")
		return nil
	}
	return decl
}

func (c *checker) facts(t model.Type) recordFacts {
	switch t := model.Base(t).(type) {
	case model.TextType:
		return recordFacts{size: 1, resultsOnly: ": text", hasText: true}
	case *model.Number:
		if t.Kind != model.Bounded {
			return recordFacts{size: 1, resultsOnly: ": " + t.String()}
		}
	case *model.List:
		return c.facts(t.Elem)
	case *model.Record:
		facts, known := c.sizes[t.Decl]
		if known {
			return facts
		}
		for _, field := range t.Decl.Fields {
			inner := c.facts(field.Type)
			facts.size += inner.size
			facts.hasText = facts.hasText || inner.hasText
			if facts.resultsOnly == "" && inner.resultsOnly != "" {
				facts.resultsOnly = "." + field.Name + inner.resultsOnly
			}
		}
		c.sizes[t.Decl] = facts
		return facts
	}
	return recordFacts{size: 1}
}

// variables checks the fields of a record or the parameters of a function.
// One whose type has an error is returned with a nil Type.
func (c *checker) variables(kind string, nodes []*ast.Field, owner *model.Head) (vars []*model.Var, ok bool) {
	ok = true
	uses := map[string]int{}
	for _, node := range nodes {
		if node.Label == nil {
			uses[typeName(node.Type)]++
		}
	}
	about := fmt.Sprintf("a value that belongs to %s", owner.Label)
	seen := map[string]*ast.Ident{}
	for _, node := range nodes {
		if first, taken := seen[node.Name.Name]; taken {
			c.duplicate(kind, node.Name, first.Span)
			ok = false
			continue
		}
		seen[node.Name.Name] = node.Name
		v := &model.Var{Head: bareHead(node.Head), Type: c.typ(node.Type)}
		ok = ok && v.Type != nil
		if name := typeName(node.Type); node.Label == nil && uses[name] == 1 {
			v.Label = c.writtenLabel(name)
		}
		if v.Label == nil {
			v.Label = c.label(node.Head, owner.Name+"."+v.Name, about)
		}
		vars = append(vars, v)
	}
	return vars, ok
}

// typeName returns the name in `T` or `T?`, and "" for other types.
func typeName(t ast.Type) string {
	switch t := t.(type) {
	case *ast.NamedType:
		return t.Name
	case *ast.OptionalType:
		return typeName(t.Elem)
	}
	return ""
}

func (c *checker) writtenLabel(name string) *model.Text {
	if e := c.entities[name]; e != nil && e.decl != nil {
		if label := e.decl.Heading().Label; label != nil && !label.Unnamed {
			return label
		}
	}
	return nil
}

func (c *checker) constant(node *ast.Const) model.Decl {
	name := node.Name.Name
	c.scope.textKey = func() (string, string) { return name, "a rule in words" }
	var declared model.Type
	if node.Type != nil {
		if declared = c.typ(node.Type); declared == nil {
			return nil
		}
	}
	value := c.stored(node.Value, declared)
	if value != nil && declared != nil {
		value = c.assign(value, declared, "the constant `"+name+"`")
	}
	if value == nil || !c.affordable(c.callsIn(value), node.Name.Span) {
		return nil
	}
	result, fault := c.evaluator.Expr(value)
	if fault != nil {
		if fault.In == nil { // a fault inside a rule is reported by that rule's proofs
			c.diags = append(c.diags, diagnose.Fault(fault))
		}
		return nil
	}
	constant := &model.Const{Head: bareHead(node.Head), Type: value.Type(), Value: result}
	if literal, ok := value.(*model.Literal); ok {
		constant.Signed = literal.Signed
	}
	if declared == nil {
		constant.Type = declarable(value.Type(), result)
	} else {
		constant.Type = c.instantiate(declared, []model.Type{value.Type()})
	}
	switch _, isText := result.(*model.Text); {
	case !isText:
		constant.Label = c.label(node.Head, name, "the name of a fixed value: "+phrase.Shorten(node.Value.Where().Text()))
	case node.Label != nil:
		constant.Label = c.label(node.Head, name+".label", "the title of a rule in words")
	}
	return constant
}

// declarable returns the type of a constant that was given none.
func declarable(t model.Type, value model.Value) model.Type {
	r, isNumber := value.(model.Rat)
	if !isNumber {
		return t
	}
	number := pointType(r)
	number.Kind = model.Real
	if r.Den() == 1 && math.MinInt32 <= r.Num() && r.Num() <= math.MaxInt32 {
		number.Kind = model.Int
	}
	return number
}
