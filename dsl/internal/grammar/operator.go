package grammar

import (
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

// A Level is how tightly an operator binds.
type Level int

// The levels, from the loosest.
const (
	OrLevel Level = iota + 1
	AndLevel
	NotLevel
	CompareLevel
	CoalesceLevel
	SumLevel
	ProductLevel
)

// Levels lists the operators of each level. A sign before an operand binds more tightly than any.
var Levels = [...][]ast.Op{
	OrLevel:       {ast.Or},
	AndLevel:      {ast.And},
	NotLevel:      {ast.Not},
	CompareLevel:  {ast.Eq, ast.Ne, ast.Lt, ast.Le, ast.Gt, ast.Ge, ast.In, ast.NotIn},
	CoalesceLevel: {ast.Coalesce},
	SumLevel:      {ast.Add, ast.Sub},
	ProductLevel:  {ast.Mul, ast.Div},
}

var levelOf = func() map[ast.Op]Level {
	levels := map[ast.Op]Level{}
	for level, ops := range Levels {
		for _, op := range ops {
			levels[op] = Level(level)
		}
	}
	return levels
}()

// LevelOf returns the level of an operator, or 0 for anything else.
func LevelOf(op ast.Op) Level {
	if op == "" {
		return 0
	}
	return levelOf[op]
}

// OperatorOf returns the binary operator that begins with t, or "".
func OperatorOf(t, next *scan.Token) ast.Op {
	switch {
	case scan.Plus <= t.Type && t.Type <= scan.Coalesce:
		return ast.Op(scan.Sign(t.Type))
	case t.Type != scan.Reserved:
		return ""
	case t.Value == "not" && next.Value == "in":
		return ast.NotIn
	case t.Value == "or" || t.Value == "and" || t.Value == "in":
		return ast.Op(t.Value)
	}
	return ""
}

// IsComparison reports whether t is a Comparison.
func IsComparison(t *scan.Token) bool { return scan.Equal <= t.Type && t.Type <= scan.GreaterEqual }

// IsPrefix reports whether t is a Prefix.
func IsPrefix(t *scan.Token) bool {
	return t.Type == scan.Plus || t.Type == scan.Minus || t.Value == "not"
}

// IsMembership reports whether op is a Membership.
func IsMembership(op ast.Op) bool { return op == ast.In || op == ast.NotIn }
