package message

// Shown returns the names whose value the message shows whichever branches are
// chosen. A branch for a single value, such as `one {a turn}`, may spell it out;
// isSole says whether a plural form has only one number.
func (m Message) Shown(isSole func(name, form string) bool) map[string]bool {
	shown := map[string]bool{}
	for _, p := range m {
		if p.Branches == nil {
			if p.Name != "" {
				shown[p.Name] = true
			}
			continue
		}
		branches := map[string]int{}
		for _, b := range p.Branches {
			inBranch := b.Words.Shown(isSole)
			spellsOut := b.Form != Other
			if p.Kind == Plural {
				spellsOut = b.Number != nil || b.soleNumber() != "" && isSole(p.Name, b.Form)
			}
			if spellsOut {
				inBranch[p.Name] = true
			}
			for name := range inBranch {
				branches[name]++
				if branches[name] == len(p.Branches) {
					shown[name] = true
				}
			}
		}
	}
	return shown
}
