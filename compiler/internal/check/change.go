package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A change is a `replace` or an `amend` of a declaration.
type change struct {
	set  *namespace
	name *ast.Ident
	node ast.Decl
}

func (ch change) replaces() bool { return isReplacement(ch.node) }

func (ch change) verb() string {
	if ch.replaces() {
		return "replaced"
	}
	return "amended"
}

func isReplacement(node ast.Decl) bool {
	constant, _ := node.(*ast.Const)
	f, _ := node.(*ast.Func)
	return constant != nil && constant.Replace || f != nil && f.Replace
}

// target returns the inherited declaration that a change names, if it is of a kind that fits.
func (c *checker) target(name *ast.Ident, kind string, fits func(*declaration) bool) *declaration {
	d := c.global(name.Name)
	changeable := func(d *declaration) bool { return fits(d) && c.inherited(d.Object) }
	switch {
	case d == nil:
		c.unknown(name, "inherited "+kind, func() []*model.Object { return c.globals(changeable) },
			"only what a `use` line brings in can be replaced or amended")
	case isUnreadable(d):
	case !c.inherited(d.Object):
		c.report(diag.InvalidChange, name.Span, "`%s` is declared in this very rule set", name.Name).
			hint("edit it there; `replace` and `amend` are for what a `use` line brings in").
			note(d.Span, "it is declared here")
	case !fits(d):
		c.report(diag.InvalidChange, name.Span, "`%s` is %s, but this is for %s", name.Name, withArticle(d.Kind),
			withArticle(model.ObjectKind(kind))).
			hint("`replace` takes a constant, a rule or a table; `amend` takes a table, and `amend enum` an enum").
			note(d.Span, "it is declared here")
	default:
		c.use(name.Span, d.Object)
		return d
	}
	return nil
}

func (c *checker) replace(kind model.ObjectKind, name *ast.Ident, node ast.Decl) {
	what, fits := "rule or table", isFunc
	if kind == model.ObjectConstant {
		what, fits = string(kind), isConst
	}
	d := c.target(name, what, fits)
	if d == nil {
		return
	}
	if d.set == c.set {
		c.report(diag.DuplicateName, name.Span, "`%s` is replaced twice", name.Name).
			hint("remove one of them").note(d.changes[len(d.changes)-1].name.Span, "the first one is here")
		return
	}
	c.byNode[node], d.changes = d, append(d.changes, change{c.set, name, node})
	d.Kind, d.set, d.node = kind, c.set, withInheritedWords(node, d.node)
}

func (c *checker) amend(node ast.Decl, name *ast.Ident, kind model.ObjectKind) {
	d := c.target(name, string(kind), func(d *declaration) bool { return d.is(kind) })
	if d != nil {
		c.byNode[node], d.changes = d, append(d.changes, change{c.set, name, node})
	} else if kind == model.ObjectEnum {
		c.skip(node.Where().Text())
	}
}

// amendments returns those of a declaration since it was last replaced.
func (d *declaration) amendments() []change {
	start := len(d.changes)
	for start > 0 && !d.changes[start-1].replaces() {
		start--
	}
	return d.changes[start:]
}

// reportClash refuses a replacement beside a change by a rule set that knows nothing of it,
// unless a later one overrides both.
func (c *checker) reportClash(d *declaration) {
	last := len(d.changes) - len(d.amendments()) - 1
	for i := 0; last >= 0 && i < len(d.changes); i++ {
		replacement, other := d.changes[last], d.changes[i]
		if !replacement.set.sees[other.set] && !other.set.sees[replacement.set] {
			c.report(diag.InvalidChange, replacement.name.Span,
				"`%s` is changed by two rule sets that do not use each other", d.Name).
				hint("say which holds, with a `replace` in the rule set that uses both").
				note(other.name.Span, "it is also "+other.verb()+" here")
			return
		}
	}
}

func (c *checker) drop(node *ast.Drop) {
	var laws model.Scope
	for _, set := range c.sets {
		for _, law := range declsOf[*ast.Func](set.files...) {
			if !law.Law || set == c.set || !c.set.sees[set] {
				continue
			}
			if law.Name.Name == node.Name.Name {
				c.dropped[law] = true
			}
			laws.Insert(&model.Object{Kind: model.ObjectLaw, Name: law.Name.Name, Span: law.Name.Span})
		}
	}
	if law := laws.Lookup(node.Name.Name); law != nil {
		c.use(node.Name.Span, law)
	} else {
		c.unknown(node.Name, "inherited law", func() []*model.Object { return laws.Objects },
			"only a law that a `use` line brings in can be dropped")
	}
}

// withInheritedWords returns a copy of a replacement that has the labels, the comment
// and the declared type of the old declaration, wherever it gives none itself.
func withInheritedWords(node, old ast.Decl) ast.Decl {
	if written, ok := node.(*ast.Const); ok {
		constant, was := *written, old.(*ast.Const)
		constant.Head = inheritedHead(constant.Head, was.Head)
		constant.Private = constant.Private || was.Private
		if constant.Type == nil {
			constant.Type = was.Type
		}
		return &constant
	}
	f, was := *node.(*ast.Func), old.(*ast.Func)
	f.Head, f.Private = inheritedHead(f.Head, was.Head), f.Private || was.Private
	f.Params = slices.Clone(f.Params)
	for i, param := range f.Params {
		same := slices.IndexFunc(was.Params, func(p *ast.Field) bool { return p.Name.Name == param.Name.Name })
		if same >= 0 {
			head := inheritedHead(param.Head, was.Params[same].Head)
			f.Params[i] = &ast.Field{At: param.At, Head: head, Type: param.Type}
		}
	}
	return &f
}

func inheritedHead(head, old ast.Head) ast.Head {
	head.Label, head.Doc = cmp.Or(head.Label, old.Label), cmp.Or(head.Doc, old.Doc)
	return head
}

// changesBehind returns the changes that a declaration rests on
// and that its own rule set knows nothing of, nearest first.
func (c *checker) changesBehind(start *declaration, set *namespace) (changes []change) {
	queue, seen := []*declaration{start}, map[*declaration]bool{start: true}
	for i := 0; i < len(queue); i++ {
		for _, ch := range queue[i].changes {
			if !set.sees[ch.set] {
				changes = append(changes, ch)
			}
		}
		for _, needed := range queue[i].needs {
			if !seen[needed] {
				seen[needed], queue = true, append(queue, needed)
			}
		}
	}
	return changes
}

// Blame lets each diagnostic in inherited rules name the changes that may have caused it.
// Of those that no change has caused it keeps only the errors, and it offers no fix to a base's files.
func (r Checked) Blame(diags []diag.Diagnostic) (kept []diag.Diagnostic) {
	c := r.checker
	inBase := func(edit diag.Edit) bool { return r.RuleSet.BaseOf(edit.Span) != nil }
	for _, d := range diags {
		d.Fixes = slices.DeleteFunc(d.Fixes, func(fix diag.Fix) bool { return slices.ContainsFunc(fix.Edits, inBase) })
		set := c.setOfSource[d.Span.Source]
		if set == nil || set.base == nil {
			kept = append(kept, d)
			continue
		}
		changes := c.changesBehind(c.declarationAt(set, d.Span), set)
		d.Notes = append(d.Notes, notesOn(changes)...)
		if changes != nil {
			d.Hint = inheritedHint(d)
		}
		if changes != nil || d.Severity() == diag.Error {
			kept = append(kept, d)
		}
	}
	return kept
}

// notesOn shows the nearest changes. The last note names the others, as any of them may be the cause.
func notesOn(changes []change) (notes []diag.Note) {
	const mostShown = 3
	var others []string
	for _, ch := range changes {
		if len(notes) == mostShown {
			others = append(others, ch.name.Name)
			continue
		}
		message := "this comes with `" + ch.name.Name + "` being " + ch.verb() + " here"
		notes = append(notes, diag.Note{Span: ch.name.Span, Message: message})
	}
	if others != nil {
		notes[mostShown-1].Message += ", and with " + phrase.Count(len(others), "more change") +
			": " + phrase.Shorten(strings.Join(others, ", "))
	}
	return notes
}

func inheritedHint(d diag.Diagnostic) string {
	_, row, hasRow := strings.Cut(d.Hint, "\n")
	switch {
	case d.Code == diag.Gap && hasRow:
		return "write `amend " + d.Span.Text() + " { … }` with the table's header and this row, " +
			"and fill in each `?`:\n" + row
	case d.Code == diag.LawBroken:
		return "correct the change; or, if the law is no longer meant to hold, write `drop law` and its name"
	}
	return "correct the change, or `replace` this declaration too: " + d.Hint
}

// declarationAt returns the declaration or law around a span of a rule set, or one that needs nothing.
func (c *checker) declarationAt(set *namespace, span diag.Span) *declaration {
	for _, node := range declsOf[ast.Decl](set.files...) {
		if d := c.byNode[node]; d != nil && encloses(node, span) {
			return d
		}
	}
	return &declaration{}
}
