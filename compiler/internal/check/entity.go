package check

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// An entity is a declared name on its way from syntax to model.
type entity struct {
	name      *ast.Ident
	node      ast.Decl
	state     state
	decl      model.Decl  // nil unless checked without error
	signature *model.Func // of a rule or table, even if its body has errors
	depth     int         // the longest chain of declarations of its kind below it
}

type state int

const (
	unchecked state = iota
	checking
	checked
)

type memberName struct {
	enum *model.Enum
	name string
}

func declaredName(node ast.Decl) *ast.Ident {
	switch node := node.(type) {
	case *ast.TypeDecl:
		return node.Name
	case *ast.Const:
		return node.Name
	case *ast.Enum:
		return node.Name
	case *ast.Record:
		return node.Name
	case *ast.Func:
		return node.Name
	case *ast.BadDecl:
		if node.Keyword != "ruleset" && node.Keyword != "section" {
			return node.Name
		}
	}
	return nil
}

// declare enters the names of a file. Enums need nothing else and are checked
// at once, so that their members can be found from anywhere.
func (c *checker) declare(file *ast.File) {
	c.unreadFile = c.unreadFile || file.Unread
	for _, node := range file.Decls {
		name := declaredName(node)
		if bad, ok := node.(*ast.BadDecl); ok && mayGiveNames(bad) {
			c.skip(node)
		}
		if name == nil {
			continue
		}
		e := &entity{name: name, node: node}
		if first, taken := c.entities[name.Name]; taken && isBad(e) {
			continue // the name is only the parser's guess
		} else if taken && !isBad(first) {
			c.duplicate("name", name, first.name.Span)
			if _, hasMembers := node.(*ast.Enum); hasMembers {
				c.skip(node)
			}
			continue
		}
		c.entities[name.Name] = e
		if _, ok := node.(*ast.Enum); ok {
			c.resolve(e, name.Span)
		}
	}
}

// skip notes the words of a declaration that is left out, since any of them may be a name that it gives.
func (c *checker) skip(node ast.Decl) {
	for _, word := range strings.FieldsFunc(node.Where().Text(), func(r rune) bool { return r != '_' && !unicode.In(r, unicode.L, unicode.M, unicode.N) }) {
		c.unreadWords[word] = true
	}
}

func mayGiveNames(bad *ast.BadDecl) bool {
	switch bad.Keyword {
	case "ruleset", "section", "expect":
		return false
	case "", "enum":
		return true
	}
	return bad.Name == nil
}

// resolve returns the checked form of a declaration that is used at the given place.
func (c *checker) resolve(e *entity, use diag.Span) model.Decl {
	switch {
	case e.state == checking:
		c.reportCycle(e, use)
		return nil
	case e.state == unchecked && len(c.pending) > maxPending:
		c.reportChain(use)
		return nil
	case e.state == unchecked:
		e.state = checking
		c.pending = append(c.pending, e)
		leave := c.enterScope(e.name.Name)
		e.decl = c.declaration(e)
		leave()
		c.pending = c.pending[:len(c.pending)-1]
		e.state = checked
		if e.decl != nil && e.depth > maxNesting {
			c.reportChain(e.name.Span)
			e.decl = nil
		}
	}
	if len(c.pending) > 0 {
		if user := c.pending[len(c.pending)-1]; reflect.TypeOf(user.node) == reflect.TypeOf(e.node) {
			user.depth = max(user.depth, e.depth+1)
		}
	}
	return e.decl
}

func (c *checker) declaration(e *entity) model.Decl {
	switch node := e.node.(type) {
	case *ast.TypeDecl:
		return c.alias(node)
	case *ast.Const:
		return c.constant(node)
	case *ast.Enum:
		return c.enum(node)
	case *ast.Record:
		return c.record(node)
	case *ast.Func:
		return c.function(e, node)
	}
	return nil
}

func (c *checker) reportCycle(e *entity, use diag.Span) {
	var names []string
	for _, link := range c.pending[slices.Index(c.pending, e):] {
		names = append(names, link.name.Name)
	}
	if len(names) > 8 {
		names = slices.Concat(names[:4], []string{"…"}, names[len(names)-3:])
	}
	r := c.report(diag.Cycle, use, "`%s` is defined through itself: %s → %s", e.name.Name, strings.Join(names, " → "), e.name.Name).
		hint("break the circle: move what they share into a declaration that needs none of them")
	if len(names) == 1 {
		r.hint("define it without naming it again")
	}
}
