package check

import (
	"fmt"
	"math"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

func (c *checker) alias(node *ast.TypeDecl) model.Decl {
	alias := &model.Alias{Head: c.head(node.Head, node.Name.Name, "the name of a kind of value")}
	alias.Type = c.typ(node.Type)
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

func (c *checker) enum(d *declaration, node *ast.Enum) model.Decl {
	enum := &model.Enum{Head: c.head(node.Head, node.Name.Name, "the name of a list of choices")}
	enum.Ordered = node.Ordered
	d.Inner, c.objects[&enum.Head] = &model.Scope{Span: node.Span}, d.Object
	about := "one of the choices of " + enum.Label.String()
	broken := false
	add := func(written ast.Decl, members []*ast.Member, unread bool) {
		if unread {
			c.skip(written.Where().Text())
			broken = true
		}
		for _, m := range members {
			c.addMember(d, enum, m, about)
		}
	}
	add(node, node.Members, node.Broken)
	for _, amendment := range d.amendments() {
		more := amendment.node.(*ast.AmendEnum)
		c.set = amendment.set
		add(more, more.Members, more.Broken)
	}
	switch {
	case broken:
		return nil
	case len(enum.Members) == 0:
		c.report(diag.InvalidType, node.Name.Span, "the enum `%s` has no members", enum.Name).
			hint("list them between the braces, one to a line")
		return nil
	}
	c.listMembers(enum)
	return enum
}

func (c *checker) addMember(d *declaration, enum *model.Enum, node *ast.Member, about string) {
	if object := c.define(d.Inner, model.ObjectMember, node.Name); object != nil {
		head := c.head(node.Head, enum.Name+"."+object.Name, about)
		object.Member = &model.Member{Head: head, Enum: enum, Index: len(enum.Members)}
		enum.Members = append(enum.Members, object.Member)
		c.objects[&object.Member.Head] = object
	}
}

// recordFacts are kept because nested records may be far larger than their declarations.
type recordFacts struct {
	size        int
	resultsOnly string // the path of a field that cannot be an input, if any
	hasText     bool
	hasDice     bool // not yet rolled
	hasHoles    bool // between the totals of a dice type
}

func (c *checker) record(d *declaration, node *ast.Record) model.Decl {
	decl := &model.RecordDecl{Head: c.head(node.Head, node.Name.Name, "the name of a group of values")}
	d.Inner, c.objects[&decl.Head] = &model.Scope{Span: node.Span}, d.Object
	fields, ok := c.variables(d.Inner, model.ObjectField, node.Fields, &decl.Head)
	if !ok || node.Broken {
		return nil
	}
	decl.Fields = fields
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
		c.report(diag.Limit, node.Name.Span, "with the records inside it, `%s` holds more than %d values",
			decl.Name, maxRecordSize).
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
		return recordFacts{size: 1, hasHoles: t.Totals != nil}
	case *model.DiceType:
		if !t.Bounded {
			return recordFacts{size: 1, resultsOnly: ": dice", hasDice: true}
		}
		return recordFacts{size: 1, hasDice: true}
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
			facts.hasDice = facts.hasDice || inner.hasDice
			facts.hasHoles = facts.hasHoles || inner.hasHoles
			if facts.resultsOnly == "" && inner.resultsOnly != "" {
				facts.resultsOnly = "." + field.Name + inner.resultsOnly
			}
		}
		c.sizes[t.Decl] = facts
		return facts
	case nil, model.BoolType, *model.Enum, *model.Set:
	default:
		panic(unhandled.Case(t))
	}
	return recordFacts{size: 1}
}

// variables checks the fields of a record or the parameters of a function.
// One whose type has an error is returned with a nil Type.
func (c *checker) variables(
	scope *model.Scope, kind model.ObjectKind, nodes []*ast.Field, owner *model.Head,
) (vars []*model.Var, ok bool) {
	ok = true
	uses := map[string]int{}
	for _, node := range nodes {
		if node.Label == nil {
			uses[typeName(node.Type)]++
		}
	}
	about := fmt.Sprintf("a value that belongs to %s", owner.Label)
	for _, node := range nodes {
		v := c.defineVar(scope, kind, node.Head)
		if v == nil {
			ok = false
			continue
		}
		v.Type = c.singleType(node.Type, withArticle(kind))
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
	if optional, ok := t.(*ast.OptionalType); ok {
		return typeName(optional.Elem)
	}
	if named, ok := t.(*ast.NamedType); ok {
		return named.Name
	}
	return ""
}

func (c *checker) writtenLabel(name string) *model.Text {
	if d := c.global(name); d != nil && d.Decl != nil {
		if label := d.Decl.Heading().Label; label != nil && !label.Unnamed {
			return label
		}
	}
	return nil
}

func (c *checker) constant(node *ast.Const) model.Decl {
	name := node.Name.Name
	c.textKey = func() (string, string) { return name, "a rule in words" }
	var declared model.Type
	if node.Type != nil {
		declared = c.typ(node.Type)
		if declared == nil {
			return nil
		}
	}
	value := c.expr(node.Value, declared)
	if value != nil && declared != nil {
		value = c.assign(value, declared, "the constant `"+name+"`")
	}
	if value == nil || !c.meetsLimits(value, node.Name.Span) {
		return nil
	}
	result, fault := c.evaluator.Expr(value)
	if fault != nil {
		if fault.In == nil { // a fault inside a rule is reported by that rule's proofs
			c.diags = append(c.diags, diagnose.Fault(fault))
		}
		return nil
	}
	constant := &model.Const{Head: bareHead(node.Head), Type: value.Type(), Value: result, From: value}
	constant.Private = node.Private
	if literal, ok := value.(*model.Literal); ok {
		constant.Signed = literal.Signed
	}
	if declared == nil {
		constant.Type = declarable(value.Type(), result)
	} else {
		constant.Type = c.instantiate(declared, []model.Type{value.Type()})
	}
	c.untranslated = node.Private && node.Label == nil // readers see its value, and never its name
	switch _, isText := result.(*model.Text); {
	case !isText:
		about := "the name of a fixed value: " + phrase.Shorten(node.Value.Where().Text())
		constant.Label = c.label(node.Head, name, about)
	case node.Label != nil:
		constant.Label = c.label(node.Head, name+".label", "the title of a rule in words")
	}
	return constant
}

// declarable returns the type of a constant that was given none.
func declarable(t model.Type, value model.Value) model.Type {
	if _, ok := value.(*model.DiceValue); ok && !isOptional(t) {
		return newLiteral(value, nil, diag.Span{}).Of
	}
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

func withArticle(kind model.ObjectKind) string {
	if strings.ContainsAny(string(kind[0]), "aeiou") {
		return "an " + string(kind)
	}
	return "a " + string(kind)
}
