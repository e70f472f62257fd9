package message

// Shown returns the constants whose value the message shows whichever plural
// forms are chosen. A form for a single number, such as `one {a turn}`, may spell it out.
func (m Message) Shown() map[string]bool {
	shown := map[string]bool{}
	for _, p := range m {
		if p.Branches == nil {
			if p.Name != "" {
				shown[p.Name] = true
			}
			continue
		}
		forms := map[string]int{}
		for _, b := range p.Branches {
			inBranch := b.Words.Shown()
			if b.soleNumber() != "" {
				inBranch[p.Name] = true
			}
			for name := range inBranch {
				forms[name]++
				if forms[name] == len(p.Branches) {
					shown[name] = true
				}
			}
		}
	}
	return shown
}
