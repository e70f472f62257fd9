package check

import (
	"fmt"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A ban says why no dice may be rolled in some place.
type ban struct {
	reason, hint string
	fixes        []diag.Fix
}

var (
	inConstant = &ban{reason: "a constant never changes", hint: "keep the dice themselves, and roll them in a rule"}
	inRequire  = &ban{reason: "a `require` is about the inputs alone", hint: "test the roll with `if`, or in a table"}
	inCell     = &ban{
		reason: "a condition may be tested once, often or never",
		hint:   "roll in a `let` or in the column's header, and use that value here",
	}
)

// banIn returns that of a rule or table, or nil where it may roll.
func banIn(node *ast.Func, kind model.ObjectKind) *ban {
	if node.Random || node.Law {
		return nil
	}
	b := &ban{
		reason: fmt.Sprintf("`%s` is not a random %s", node.Name.Name, kind),
		hint:   fmt.Sprintf("write `random %s`; its Go function then takes a `Roller` too", kind),
	}
	if at := keywordOf(node, kind); at.Source != nil {
		b.fixes = []diag.Fix{{Title: "Make it random", Edits: []diag.Edit{{Span: at, Text: "random "}}}}
	}
	return b
}

// keywordOf returns the empty span before the word `rule` or `table`.
func keywordOf(node *ast.Func, kind model.ObjectKind) (at diag.Span) {
	before := node.Span
	before.End = node.Name.Span.Start
	if i := strings.Index(before.Text(), string(kind)); i >= 0 {
		at = diag.Span{Source: before.Source, Start: before.Start + i, End: before.Start + i}
	}
	return at
}

// banning forbids rolls until leave is called.
func (c *checker) banning(b *ban) (leave func()) {
	env := c.environment
	env.ban = b
	return c.enter(env)
}

// mayRoll reports whether something that rolls dice may stand here.
func (c *checker) mayRoll(node ast.Node) bool {
	if c.ban != nil {
		r := c.report(diag.MisplacedRoll, node.Where(), "%s rolls dice, but %s", quote(node), c.ban.reason)
		r.Hint, r.Fixes = c.ban.hint, c.ban.fixes
	}
	return c.ban == nil
}

// readsRoll returns the first name in e whose value comes from a roll, or nil.
func (c *checker) readsRoll(root model.Expr) (found *model.Ref) {
	walk.Expr(root, func(e model.Expr) bool {
		if ref, ok := e.(*model.Ref); ok && found == nil && c.rolledLets[ref.Var] {
			found = ref
		}
		return found == nil
	})
	return found
}

// unrolled returns the condition of a `require`, unless it depends on a roll through a `let`.
func (c *checker) unrolled(cond model.Expr) model.Expr {
	if ref := c.readsRoll(cond); ref != nil {
		c.report(diag.MisplacedRoll, ref.Span, "%s comes from a roll, but %s", quote(ref), inRequire.reason).
			hint("%s", inRequire.hint)
		return nil
	}
	return cond
}

// faces checks those of a `rolling`, which may be nil.
func (c *checker) faces(node *ast.Rolling) (faces []int64, ok bool) {
	if node == nil {
		return nil, true
	}
	for _, written := range node.Faces {
		face, ok := c.figure(written)
		if !ok {
			return nil, false
		}
		faces = append(faces, face.Num())
	}
	return faces, true
}
