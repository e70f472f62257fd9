// Package faulty has what the linter must say in a comment beside each guilty line.
package faulty

import "go/token"

type op string

const (
	add op = "+"
	sub op = "-"
	mod op = "mod"
)

type expr interface{ expr() }

type node struct{}

func (*node) expr() {}

type (
	literal struct{ node }
	call    struct{ node }
)

func operators(o op, foreign token.Token) (n int) {
	switch o { // lacks mod
	case add, sub:
	}
	switch o { // lacks mod, sub
	case add:
	default:
		n++
	}
	switch o {
	case add, sub, mod:
	}
	switch o {
	case add:
	default:
		panic(o)
	}
	switch foreign {
	case token.ADD:
	}
	return n
}

func nodes(e expr) {
	switch e.(type) { // lacks call
	case *literal:
	}
	switch e := e.(type) {
	case *literal, *call:
		_ = e
	}
}

func headers(n int, try func() error) (err error) {
	if n = 2 * n; n > 0 { // assigns
		return nil
	}
	if twice := 2 * n; twice > 0 {
		return nil
	}
	if err = try(); err != nil {
		return err
	}
	println("A line that goes on and on, and then on for a while longer, until no reader finds the next one.") // columns
	return nil
}
