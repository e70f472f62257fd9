// Package goname gives everything in a rule set its name in Go, and reports
// names that would collide there.
//
// A declaration claims every name that the generator can derive from it, and
// the support names and languages are taken in every rule set. So adding a
// translation or using a type in a new way never causes a collision, though the
// first use of dice may. No name from a rule file has an underscore before a
// letter in Go, which leaves such names free for tests and rare languages.
package goname

import (
	"fmt"
	"strconv"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/goword"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// supportNames is closed: a new entry would break rule sets that compile today.
var supportNames = []string{
	"Enum", "InputError",
	"Language", "LanguageValues", "ParseLanguage",
	"Option", "Some", "None",
	"Set", "SetOf",
	"Text", "TextValues", "ParseText",
}

// diceNames are taken only in a rule set that has dice as values, or rolls them.
var diceNames = []string{"Dice", "ParseDice", "Roller"}

// Assign sets every GoName in rs, and rs.GoLanguages from rs.Languages.
func Assign(rs *model.RuleSet) []diag.Diagnostic {
	var found []diag.Diagnostic
	pkg := newScope(&found, supportNames)
	for _, name := range languageNames {
		pkg.taken[name] = claim{purpose: "the language of that name"}
	}
	if walk.UsesDice(rs) {
		for _, name := range diceNames {
			pkg.taken[name] = claim{purpose: "dice"}
		}
	}
	rs.GoName = packageName(rs.Name)
	rs.GoLanguages = make([]string, len(rs.Languages))
	for i, tag := range rs.Languages {
		rs.GoLanguages[i] = languageName(tag)
	}

	for _, f := range rs.Funcs() {
		nameLocals(f)
	}
	for _, d := range rs.Decls {
		r, needsName := requestOf(d)
		if !needsName {
			continue
		}
		granted := pkg.grant(r)
		switch d := d.(type) {
		case *model.Enum:
			nameMembers(pkg, d, granted)
		case *model.RecordDecl:
			nameFields(newScope(&found, []string{"MarshalJSON", "UnmarshalJSON"}), d)
		case *model.Section, *model.Alias, *model.Const, *model.Func:
		}
	}
	for _, m := range rs.Messages {
		pkg.grant(request{head: &m.Head, kind: "message", suffix: "_message", spell: spelled("%s", "Append%s")})
		nameLocals(&model.Func{Params: m.Params})
	}
	pkg.report()
	return found
}

// requestOf returns the names that a declaration needs. A named type needs
// none, so `type Damage` may stand beside `rule damage`; dice and decks need one
// for their function.
func requestOf(d model.Decl) (request, bool) {
	r := request{head: d.Heading(), spell: spelled("%s")}
	switch d := d.(type) {
	case *model.Const:
		r.kind, r.suffix = "constant", "_value"
		return r, !d.Private
	case *model.RecordDecl:
		r.kind, r.suffix = "record", "Record"
	case *model.Enum:
		r.kind, r.suffix, r.spell = "enum", "Kind", spelled("%s", "Parse%s", "%sValues")
	case *model.Func:
		r.kind, r.suffix = "rule", "_rule"
		if d.Table != nil {
			r.kind, r.suffix = "table", "_table"
		}
		if _, isList := d.Result.(*model.List); isList {
			r.spell = spelled("%s", "Append%s")
		}
		return r, !d.Private
	case *model.Alias:
		number, _ := d.Type.(*model.Number)
		switch {
		case number != nil && number.Rolled != nil:
			r.kind, r.suffix, r.spell = "dice type", "Dice", spelled("Roll%s")
		case number != nil && number.Deck != nil:
			r.kind, r.suffix, r.spell = "deck", "Card", spelled("%sDeck")
		default:
			return r, false
		}
	case *model.Section:
		return r, false
	default:
		panic(unhandled.Case(d))
	}
	return r, true
}

func spelled(patterns ...string) func(string) []string {
	return func(name string) []string {
		names := make([]string, len(patterns))
		for i, pattern := range patterns {
			names[i] = fmt.Sprintf(pattern, goword.Exported(name))
		}
		return names
	}
}

// nameMembers claims nothing for an enum that collided: renaming it renames its members too.
func nameMembers(pkg *scope, enum *model.Enum, claimed bool) {
	spell := func(name string) []string { return []string{enum.GoName + goword.Camel(name)} }
	for _, m := range enum.Members {
		m.GoName = spell(m.Name)[0]
		if claimed {
			pkg.grant(request{head: &m.Head, kind: "member", owner: enum.Name + ".", spell: spell})
		}
	}
}

func nameFields(fields *scope, record *model.RecordDecl) {
	for _, f := range record.Fields {
		fields.grant(request{head: &f.Head, kind: "field", spell: spelled("%s")})
	}
	fields.report()
}

// nameLocals numbers names that would collide, since no caller depends on them.
func nameLocals(f *model.Func) {
	taken := map[string]bool{}
	name := func(v *model.Var) {
		v.GoName = local(v.Name)
		for n := 2; taken[v.GoName]; n++ {
			v.GoName = local(v.Name) + strconv.Itoa(n)
		}
		taken[v.GoName] = true
	}
	for _, p := range f.Params {
		name(p)
	}
	for _, step := range f.Steps {
		if let, ok := step.(*model.Let); ok {
			name(let.Var)
		}
	}
}
