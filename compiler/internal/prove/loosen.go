package prove

// Loosen returns f with a variable, always the same, in place of each maximum at the top of
// one of the numbers. Where the result holds nowhere, neither does f.
func (p *Prover) Loosen(f *Term, numbers []*Term) *Term {
	p.know(nil)
	for _, n := range numbers {
		_, products := n.linear()
		p.Spend(1 + len(products))
		for _, product := range products {
			t := product.Term
			if t.op != opMax {
				continue
			}
			if p.standIns[t] == nil {
				p.standIns[t] = p.Var(t.low, t.high)
			}
			t.rewritten, t.rewrittenIn = p.standIns[t], p.pass
		}
	}
	return p.rewrite(f)
}
