package parse

import (
	"fmt"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// capDepth replaces each bracket and `if` that is nested too deeply by a token
// that fits no production. Without that, participle would overflow the stack.
func capDepth(tokens []scan.Token) {
	type opening struct {
		isIf  bool
		depth int
	}
	open := []opening{{}}
	bodyIsNext := false
	for i := range tokens {
		t, top := &tokens[i], open[len(open)-1]
		switch {
		case t.Type == scan.Arrow, t.Value == "law" && len(open) == 1 && tokens[i+1].Type == scan.Name:
			bodyIsNext = true
		case t.Type == scan.OpenBrace && bodyIsNext, t.Value == "let", t.Value == "return":
			open, bodyIsNext = open[:1], false // no expression holds these
		case t.Value == "if" && i > 0 && tokens[i-1].Type == scan.OpenParen: // which has been counted
			open = append(open, opening{isIf: true, depth: top.depth})
		case t.Value == "if", scan.IsOpener(t.Type):
			open = append(open, opening{isIf: t.Value == "if", depth: top.depth + 1})
			if top.depth >= limit.Nesting {
				*t = scan.Token{Type: scan.TooDeep, Pos: t.Pos}
			}
		case t.Value == "else" && top.isIf:
			open = open[:len(open)-1]
		case scan.IsCloser(t.Type):
			for open[len(open)-1].isIf {
				open = open[:len(open)-1]
			}
			open = open[:max(1, len(open)-1)]
		}
	}
}

// capChains does the same to a run like `1+1+1…` that checkHeight would
// refuse, so that participle spends no memory on the rest of it.
func capChains(tokens []scan.Token) {
	for i, run := 0, 0; i+2 < len(tokens); i++ {
		sign, operand := tokens[i].Type, tokens[i+1].Type
		if sign < scan.Plus || sign > scan.Slash {
			continue
		}
		run++
		if run > limit.Height {
			tokens[i] = scan.Token{Type: scan.TooLong, Pos: tokens[i].Pos}
		}
		if run > limit.Height || tokens[i+2].Type != sign || operand != scan.Name && operand != scan.Number {
			run = 0
		}
	}
}

// checkHeight refuses a tree that later phases could not recurse over. It is no higher than it has tokens.
func checkHeight(x ast.Expr, tokens int) ast.Expr {
	if tokens > limit.Height && higherThan(x, limit.Height) {
		refuseLongChain(x.Where())
	}
	return x
}

func higherThan(parent ast.Node, height int) bool {
	higher := height < 0
	ast.Inspect(parent, func(node ast.Node) bool {
		if node != parent {
			higher = higher || higherThan(node, height-1)
		}
		return node == parent && !higher
	})
	return higher
}

func refuseLongChain(span diag.Span) {
	message := fmt.Sprintf("this chain of operators is longer than the limit of %s", phrase.Number(limit.Height))
	fail(diag.Limit, span, message, "name its parts with `let`, or use a table")
}
