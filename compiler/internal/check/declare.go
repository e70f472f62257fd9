package check

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A declaration is an object at the top of a file, on its way from syntax to model.
type declaration struct {
	*model.Object
	node      ast.Decl   // nil in a rule set that is reopened
	set       *namespace // in which node stands
	changes   []change   // by the rule sets that use it; node is the latest replacement
	needs     []*declaration
	state     state
	signature *model.Func // of a rule or table, even if its body has errors
	depth     int         // the longest chain of declarations of its kind below it
}

type state int

const (
	unchecked state = iota
	checking
	checked
)

func (d *declaration) is(kinds ...model.ObjectKind) bool {
	return d != nil && slices.Contains(kinds, d.Kind)
}

func isUnreadable(d *declaration) bool { return d.is(model.ObjectUnreadable) }
func isConst(d *declaration) bool      { return d.is(model.ObjectConstant) }
func isFunc(d *declaration) bool       { return d.is(model.ObjectRule, model.ObjectTable) }
func isType(d *declaration) bool       { return d.is(model.ObjectType, model.ObjectEnum, model.ObjectRecord) }

// describe says what kind of thing d is, for a message.
func (d *declaration) describe() string {
	switch {
	case isFunc(d):
		return "a rule or table"
	case isType(d):
		return "a type"
	}
	return withArticle(d.Kind)
}

// declared returns the object that a node brings into the scope of its rule set. The name is nil where there is none.
func declared(node ast.Decl) (model.ObjectKind, *ast.Ident) {
	switch node := node.(type) {
	case *ast.TypeDecl:
		return model.ObjectType, node.Name
	case *ast.Const:
		return model.ObjectConstant, node.Name
	case *ast.Enum:
		return model.ObjectEnum, node.Name
	case *ast.Record:
		return model.ObjectRecord, node.Name
	case *ast.Func:
		if node.Law {
			return model.ObjectLaw, nil
		}
		if node.Table != nil {
			return model.ObjectTable, node.Name
		}
		return model.ObjectRule, node.Name
	case *ast.Message:
		return model.ObjectMessage, node.Name
	case *ast.RuleSet, *ast.Section, *ast.Expect, *ast.BadDecl, *ast.Use, *ast.AmendEnum, *ast.AmendTable, *ast.Drop:
		return "", nil
	default:
		panic(unhandled.Case(node))
	}
}

// declare enters the names of the current rule set, and what it changes in those that it uses.
func (c *checker) declare() {
	files := c.set.files
	for _, node := range declsOf[ast.Decl](files...) {
		kind, name := declared(node)
		if name != nil && !isReplacement(node) && c.declareAs(kind, name, node) == nil && kind == model.ObjectEnum {
			c.skip(node.Where().Text())
		}
	}
	for _, bad := range declsOf[*ast.BadDecl](files...) {
		c.declareUnreadable(bad)
	}
	for _, node := range declsOf[ast.Decl](files...) {
		if kind, name := declared(node); isReplacement(node) {
			c.replace(kind, name, node)
		}
	}
	for _, node := range declsOf[*ast.AmendEnum](files...) {
		c.amend(node, node.Name, model.ObjectEnum)
	}
	for _, node := range declsOf[*ast.AmendTable](files...) {
		c.amend(node, node.Name, model.ObjectTable)
	}
	for _, node := range declsOf[*ast.Drop](files...) {
		c.drop(node)
	}
}

// resolveEnums checks the enums, which need nothing else, so that their members can be found from anywhere.
func (c *checker) resolveEnums() {
	for _, set := range c.sets {
		for _, node := range declsOf[*ast.Enum](set.files...) {
			if d := c.byNode[node]; d != nil {
				c.resolve(d, d.Span)
			}
		}
	}
}

func (c *checker) declareAs(kind model.ObjectKind, name *ast.Ident, node ast.Decl) *declaration {
	object := c.define(c.set.scope, kind, name)
	if object == nil {
		return nil
	}
	d := &declaration{Object: object, node: node, set: c.set}
	c.declarations[object], c.byNode[node] = d, d
	return d
}

func (c *checker) declareUnreadable(bad *ast.BadDecl) {
	switch bad.Keyword {
	case "ruleset", "section", "expect", "law", "drop":
		return
	case "use":
		c.unreadFile = true
		return
	}
	if bad.Name == nil || bad.Keyword == "" || bad.Keyword == "enum" || bad.Keyword == "amend" {
		c.skip(bad.Span.Text())
	}
	if bad.Name != nil && !c.isDeclared(bad.Name.Name) { // the name is only the parser's guess
		c.declareAs(model.ObjectUnreadable, bad.Name, bad).state = checked
	}
}

// skip notes the words of a text that is left out, since any of them may be a name that it gives.
func (c *checker) skip(text string) {
	separates := func(r rune) bool { return r != '_' && !unicode.In(r, unicode.L, unicode.M, unicode.N) }
	for _, word := range strings.FieldsFunc(text, separates) {
		c.unreadWords[word] = true
	}
}

// resolve returns the checked form of a declaration that is needed at the given place.
func (c *checker) resolve(d *declaration, need diag.Span) model.Decl {
	c.need(d)
	switch {
	case d.state == checking:
		c.reportCycle(d, need)
		return nil
	case d.state == unchecked && len(c.pending) > maxPending:
		c.reportChain(need)
		return nil
	case d.state == unchecked:
		d.state, c.pending = checking, append(c.pending, d)
		d.Decl = c.declaration(d)
		if d.Decl != nil && isReplacement(d.node) {
			d.Decl.Heading().Replaces = d.Span
		}
		d.state, c.pending = checked, c.pending[:len(c.pending)-1]
		if d.Decl != nil && d.depth > maxNesting {
			c.reportChain(d.Span)
			d.Decl = nil
		}
	}
	if len(c.pending) > 0 {
		if user := c.pending[len(c.pending)-1]; user.Kind == d.Kind || isFunc(user) && isFunc(d) {
			user.depth = max(user.depth, d.depth+1)
		}
	}
	return d.Decl
}

// need notes that what is being checked rests on d. Only a rule set with bases asks.
func (c *checker) need(d *declaration) {
	if len(c.sets) < 2 || len(c.pending) == 0 {
		return
	}
	if user := c.pending[len(c.pending)-1]; !slices.Contains(user.needs, d) {
		user.needs = append(user.needs, d)
	}
}

func (c *checker) declaration(d *declaration) model.Decl {
	textKey := func() (string, string) { return d.Name + ".text", "words that the rule " + d.Name + " gives" }
	defer c.enter(environment{set: d.set, scope: d.set.scope, textKey: textKey, ban: inConstant})()
	c.reportClash(d)
	switch node := d.node.(type) {
	case *ast.TypeDecl:
		return c.alias(node)
	case *ast.Const:
		return c.constant(node)
	case *ast.Enum:
		return c.enum(d, node)
	case *ast.Record:
		return c.record(d, node)
	case *ast.Func:
		return c.function(d, node)
	default:
		panic(unhandled.Case(node))
	}
}

func (c *checker) reportCycle(d *declaration, need diag.Span) {
	var names []string
	for _, link := range c.pending[slices.Index(c.pending, d):] {
		names = append(names, link.Name)
	}
	if len(names) > 8 {
		names = slices.Concat(names[:4], []string{"…"}, names[len(names)-3:])
	}
	r := c.report(diag.Cycle, need, "`%s` is defined through itself: %s → %[1]s", d.Name, strings.Join(names, " → ")).
		hint("break the circle: move what they share into a declaration that needs none of them")
	if len(names) == 1 {
		r.hint("define it without naming it again")
	}
}
