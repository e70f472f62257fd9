package golang

import (
	"fmt"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/support"
)

// checkClaims reports a name that an option needs and the rule set has. `check` cannot, as it knows no options.
func (g *generator) checkClaims() error {
	taken := exportedNames(g.rules)
	var wanted [][2]string // a name, and the flag that wants it
	if g.Explain {
		for _, name := range support.Explain {
			wanted = append(wanted, [2]string{name, "--explain"})
		}
		for _, fn := range Exported(g.rules) {
			if fn.GoName == "In" || fn.GoName == "Clone" {
				return collision(fn.GoName, "--explain", &fn.Head)
			}
		}
	}
	if g.Ranges {
		for _, d := range g.rules.Decls {
			if namedRange(d) == nil {
				continue
			}
			if first := taken[rangeName(d)]; first != nil {
				return collision(rangeName(d), "--ranges", first)
			}
			taken[rangeName(d)] = d.Heading()
		}
		for _, name := range support.Ranges {
			wanted = append(wanted, [2]string{name, "--ranges"})
		}
	}
	for _, claim := range wanted {
		if first := taken[claim[0]]; first != nil {
			return collision(claim[0], claim[1], first)
		}
	}
	return nil
}

func collision(name, flag string, owner *model.Head) error {
	line, _ := owner.Span.Position()
	return fmt.Errorf("%s:%d: `%s` needs the name `%s` in Go, and so does %s; rename it, or leave the flag out",
		owner.Span.File(), line, owner.Name, name, flag)
}

// exportedNames returns the declaration or member for which each name is written.
func exportedNames(rules *model.RuleSet) map[string]*model.Head {
	taken := map[string]*model.Head{}
	for _, d := range rules.Decls {
		head := d.Heading()
		taken[head.GoName] = head
		if enum, ok := d.(*model.Enum); ok {
			taken["Parse"+head.GoName] = head
			for _, member := range enum.Members {
				taken[member.GoName] = &member.Head
			}
		}
		if fn, ok := d.(*model.Func); ok && !fn.Private && is[*model.List](fn.Result) {
			taken["Append"+head.GoName] = head
		}
	}
	for _, message := range rules.Messages {
		taken[message.GoName], taken["Append"+message.GoName] = &message.Head, &message.Head
	}
	return taken
}
