package check

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// reopen returns a checker that has already seen the declarations of rs.
func reopen(rs *model.RuleSet) *checker {
	c := newChecker(nil)
	c.addsDice = true // its rules may
	for _, decl := range rs.Decls {
		head := decl.Heading()
		d := &declaration{Object: &model.Object{Name: head.Name, Span: head.Span, Decl: decl}, state: checked}
		switch decl := decl.(type) {
		case *model.Section:
			continue
		case *model.Alias:
			d.Kind = model.ObjectType
		case *model.Const:
			d.Kind = model.ObjectConstant
		case *model.RecordDecl:
			d.Kind, d.Inner = model.ObjectRecord, scopeOf(model.ObjectField, decl.Fields)
		case *model.Func:
			d.Kind, d.Inner, d.signature = model.ObjectRule, scopeOf(model.ObjectInput, decl.Params), decl
			if decl.Table != nil {
				d.Kind = model.ObjectTable
			}
		case *model.Enum:
			d.Kind, d.Inner = model.ObjectEnum, &model.Scope{}
			for _, member := range decl.Members {
				d.Inner.Insert(&model.Object{Kind: model.ObjectMember, Name: member.Name, Member: member})
				c.set.members[member.Name] = append(c.set.members[member.Name], member)
			}
		default:
			panic(unhandled.Case(decl))
		}
		c.set.scope.Insert(d.Object)
		c.declarations[d.Object], c.objects[head] = d, d.Object
	}
	return c
}

func scopeOf(kind model.ObjectKind, vars []*model.Var) *model.Scope {
	scope := &model.Scope{}
	for _, v := range vars {
		scope.Insert(&model.Object{Kind: kind, Name: v.Name, Span: v.Span, Var: v})
	}
	return scope
}
