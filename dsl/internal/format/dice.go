package format

import (
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

// joinsDice reports whether a `+` or `-` is part of dice as books print them, without spaces: `1d8+2d6+1`.
func (p *printer) joinsDice(sign *scan.Token) bool {
	if p.diceSigns == nil {
		p.diceSigns = map[int]bool{}
		ast.Inspect(p.decl, p.markDiceSigns)
	}
	return p.diceSigns[sign.Pos.Offset]
}

func (p *printer) markDiceSigns(node ast.Node) bool {
	_, isDice := node.(*ast.Dice)
	_, isSum := node.(*ast.DiceSum)
	binary, isBinary := node.(*ast.Binary)
	if !isDice && !isSum && !(isBinary && isPrintedSum(binary)) {
		return true
	}
	tokens := scan.Between(p.source, node.Where().Start, node.Where().End)
	for t := tokens.Code(); t.Type != scan.EOF; t = tokens.Code() {
		if t.Type == scan.Plus || t.Type == scan.Minus {
			p.diceSigns[t.Pos.Offset] = true
		}
	}
	return false
}

// isPrintedSum reports whether x is dice with nothing but dice and numbers added or subtracted.
func isPrintedSum(x ast.Expr) bool {
	sum, ok := x.(*ast.Binary)
	if !ok {
		_, isDice := x.(*ast.Dice)
		return isDice
	}
	_, addsDice := sum.Y.(*ast.Dice)
	_, addsNumber := sum.Y.(*ast.Number)
	return (sum.Op == ast.Add || sum.Op == ast.Sub) && (addsDice || addsNumber) && isPrintedSum(sum.X)
}
