package check

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// An environment is where the expression being checked stands.
type environment struct {
	set   *namespace
	scope *model.Scope // the innermost
	// textKey says where a string met now belongs.
	textKey      func() (key, about string)
	untranslated bool // as in an `expect` or a law, which no player reads
	ban          *ban // on rolling dice; nil where they may be
}

// enter makes env the environment until leave is called.
func (c *checker) enter(env environment) (leave func()) {
	outer := c.environment
	c.environment = env
	return func() { c.environment = outer }
}

// local returns the input or `let` of that name, or nil.
func (c *checker) local(name string) *model.Object {
	for scope := c.scope; scope.Parent != nil; scope = scope.Parent {
		if object := scope.Lookup(name); object != nil {
			return object
		}
	}
	return nil
}

func (c *checker) locals() (objects []*model.Object) {
	for scope := c.scope; scope.Parent != nil; scope = scope.Parent {
		objects = append(objects, scope.Objects...)
	}
	return byName(objects)
}

// global returns the declaration of that name, or nil.
func (c *checker) global(name string) *declaration { return c.declarations[c.set.scope.Lookup(name)] }

func (c *checker) isDeclared(name string) bool { return c.global(name) != nil }

func (c *checker) globals(keep func(*declaration) bool) (objects []*model.Object) {
	for _, object := range c.set.scope.Objects {
		if keep(c.declarations[object]) {
			objects = append(objects, object)
		}
	}
	return byName(objects)
}

func byName(objects []*model.Object) []*model.Object {
	slices.SortStableFunc(objects, func(a, b *model.Object) int { return strings.Compare(a.Name, b.Name) })
	return objects
}

// builtinObjects returns one for each name.
func builtinObjects(names ...string) []*model.Object {
	objects := make([]*model.Object, len(names))
	for i, name := range names {
		objects[i] = &model.Object{Kind: model.ObjectBuiltin, Name: name}
	}
	return objects
}

// member returns the member of that name in an enum, which may be nil.
func (c *checker) member(enum *model.Enum, name string) *model.Member {
	if enum == nil {
		return nil
	}
	if object := c.objects[&enum.Head].Inner.Lookup(name); object != nil {
		return object.Member
	}
	return nil
}

// define enters a new object in a scope. It returns nil where the name is taken.
func (c *checker) define(scope *model.Scope, kind model.ObjectKind, name *ast.Ident) *model.Object {
	object := &model.Object{Kind: kind, Name: name.Name, Span: name.Span}
	if first := scope.Insert(object); first != nil {
		what := "name"
		if kind == first.Kind && scope != c.set.scope && kind != model.ObjectLet {
			what = string(kind)
		}
		c.duplicate(what, name, first)
		return nil
	}
	if c.info != nil {
		c.info.Defs[name.Span] = object
	}
	return object
}

func (c *checker) duplicate(what string, name *ast.Ident, first *model.Object) {
	r := c.report(diag.DuplicateName, name.Span, "the %s `%s` is declared twice", what, name.Name).
		hint("give one of them another name").
		note(first.Span, "the first one is here")
	switch d := c.declarations[first]; {
	case !c.inherited(first):
	case isConst(d) || isFunc(d):
		r.hint("put `replace` before it to take the place of the inherited one, or give it another name")
	case first.Kind == model.ObjectLaw:
		r.hint("write `drop law %s` to take the place of the inherited one, or give it another name", name.Name)
	}
}

// defineVar is define for an input, a field, a `let` or an item.
func (c *checker) defineVar(scope *model.Scope, kind model.ObjectKind, head ast.Head) *model.Var {
	object := c.define(scope, kind, head.Name)
	if object == nil {
		return nil
	}
	object.Var = &model.Var{Head: bareHead(head)}
	c.objects[&object.Var.Head] = object
	return object.Var
}

// use notes that the name at span stands for an object.
func (c *checker) use(span diag.Span, object *model.Object) {
	if c.info != nil {
		c.info.Uses[span] = object
	}
}

// usePlaceholders notes the constants that a text names. Whether they exist is checked with its translations.
func (c *checker) usePlaceholders(text string, literal diag.Span) {
	if c.info == nil {
		return
	}
	for _, placeholder := range message.Placeholders(text, literal) {
		if input := c.local(placeholder.Name); input != nil && len(c.pending) == 0 { // of a message
			c.use(placeholder.Span, input)
		} else if d := c.global(placeholder.Name); isConst(d) {
			c.use(placeholder.Span, d.Object)
		}
	}
}

func newInfo(scope *model.Scope) *model.Info {
	return &model.Info{
		Scope: scope,
		Defs:  map[diag.Span]*model.Object{},
		Uses:  map[diag.Span]*model.Object{},
		Types: map[diag.Span]model.Type{},

		Unknowns: map[diag.Span]model.Unknown{},
	}
}

func objectNames(objects []*model.Object) []string {
	names := make([]string, len(objects))
	for i, object := range objects {
		names[i] = object.Name
	}
	return names
}

func sortedKeys[V any](m map[string]V) []string {
	keys := make([]string, 0, len(m))
	for key := range m {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}
