package check

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

// enterClaim begins the check of an `expect` or a law, which nothing needs and no player reads.
func (c *checker) enterClaim(d *declaration) (leave func()) {
	c.pending = append(c.pending, d)
	leaveEnvironment := c.enter(environment{set: c.set, scope: c.set.scope, untranslated: true})
	return func() {
		leaveEnvironment()
		c.pending = c.pending[:len(c.pending)-1]
	}
}

func (c *checker) expect(rs *model.RuleSet, node *ast.Expect) {
	if c.options.SkipExpects {
		return
	}
	d := &declaration{Object: &model.Object{}}
	defer c.enterClaim(d)()
	cond := c.condition(node.Cond)
	faces, ok := c.faces(node.Rolling)
	switch {
	case c.set.base != nil && c.changesBehind(d, c.set) != nil:
		rs.SkippedExpects++
		c.diags = slices.DeleteFunc(c.diags, func(d diag.Diagnostic) bool { return encloses(node, d.Span) })
	case cond != nil && ok && c.meetsLimits(cond, node.Span):
		expect := &model.Expect{Span: node.Span, Cond: cond, Rolling: &model.Rolling{Faces: faces}}
		rs.Expects = append(rs.Expects, expect)
	}
}

func (c *checker) law(rs *model.RuleSet, node *ast.Func) {
	if c.dropped[node] {
		return
	}
	d := &declaration{Object: c.define(&c.laws, model.ObjectLaw, node.Name)}
	if d.Object == nil {
		return
	}
	defer c.enterClaim(d)()
	c.byNode[node], d.Decl = d, c.function(d, node)
	if law, ok := d.Decl.(*model.Func); ok {
		walk.Roots(law, func(root model.Expr) { law.Random = law.Random || walk.Rolls(root) })
		rs.Laws = append(rs.Laws, law)
	}
}
