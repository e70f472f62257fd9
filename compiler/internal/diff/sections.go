package diff

import "github.com/rulec-lang/rulec/compiler/model"

// sections reports new headings, and what the sheet prints under another heading.
func (c *comparison) sections() {
	was, is := headings(c.old), headings(c.new)
	for _, decl := range c.new.Decls {
		head := decl.Heading()
		before, known := was[head.Name]
		switch kind := kindOf(decl); {
		case isPrivate(decl):
		case head.GoName == "" && head.Label != nil && head.Label.Unnamed && c.texts.was[head.Label] == nil:
			c.add(Text, head, "the %s is new", kind)
		case head.GoName != "" && kind != model.ObjectRecord && known && before != is[head.Name]:
			c.add(Text, head, "the %s has moved on the sheet from %s to %s", kind, before, is[head.Name])
		}
	}
}

// headings says in words where each declaration stands.
func headings(rs *model.RuleSet) map[string]string {
	under, current := map[string]string{}, "the top"
	for _, decl := range rs.Decls {
		if section, ok := decl.(*model.Section); ok {
			current = "the section `" + section.Name + "`"
		} else {
			under[decl.Heading().Name] = current
		}
	}
	return under
}
