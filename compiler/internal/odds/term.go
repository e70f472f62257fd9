package odds

import (
	"encoding/binary"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A term is a value, or what is left of an expression while some dice have not
// fallen. Equal terms are one object, so two parts of a term depend on each
// other exactly where they share one that is not settled.
type term struct {
	head
	args []*term
	id   int // greater than those of its args

	value model.Value // of a known term
	fault *eval.Fault // of a failed one

	latest int  // the greatest source in it
	isList bool // and not settled
	open   bool // a list that is too wide to be worked out before what reads it
	cards  bool // it holds a card
	odds   *distribution
	visit  visit
}

// A head is what a term does with its args.
type head struct {
	kind   kind
	recipe *recipe       // of an applied, joined or called term
	loop   *loop         // of an each
	source int           // tells apart what rolls for itself, in the order of rolling; else 0
	count  int           // of a pool's dice
	die    *distribution // of a die or pool
	deck   *model.Deck   // of a card
}

type kind int

const (
	known   kind = iota
	failed       // a fault, which counts only if it reaches the result
	applied      // the evaluator's result for the args
	joined       // likewise, for an operator whose operands may be regrouped
	chosen       // a condition, and a term for true and for false
	called       // a random rule or table
	rolled       // the total of dice
	die          // one die of a pool
	card
	single // a list of one item
	concat // lists, one after another
	rolls  // the totals of a number of dice, until both are known
	pool   // and from then on
	each   // a `for` over a list whose items are not yet apart, and the values that it reads
)

func (t *term) settled() bool { return t.kind == known || t.kind == failed }

// is reports whether t applies one of these operators.
func (t *term) is(ops ...model.Op) bool {
	for _, op := range ops {
		if t.kind == applied && t.recipe.op == op {
			return true
		}
	}
	return false
}

// An engine makes terms and works out their odds, within a budget.
type engine struct {
	budget
	ev      *eval.Evaluator
	terms   int
	sources int
	clock   int // of visits

	values    map[model.Value]*term // those that == can compare, and records by their address
	compounds map[compound]*term
	nodes     map[key]*term
	made      map[key]*term // what a head and args came to
	bodies    map[key]*term // of functions, by their arguments
	recipes   map[model.Expr]*recipe
	builtins  map[builtin]*recipe
	loops     map[model.Expr]*loop
	dice      map[*term]*distribution
	piles     piles

	yes, no, empty, gap *term
}

type key struct {
	head
	f    *model.Func
	args string
}

// A compound names a record or list by its parts, or dice by their spelling.
type compound struct {
	decl   *model.RecordDecl
	isDice bool
	parts  string
}

func newEngine() *engine {
	g := &engine{
		ev: eval.New(), values: map[model.Value]*term{}, compounds: map[compound]*term{},
		nodes: map[key]*term{}, made: map[key]*term{}, bodies: map[key]*term{},
		recipes: map[model.Expr]*recipe{}, builtins: map[builtin]*recipe{}, loops: map[model.Expr]*loop{},
		dice: map[*term]*distribution{},
	}
	g.left = DefaultSteps
	g.yes, g.no, g.empty = g.known(model.Bool(true)), g.known(model.Bool(false)), g.known(model.ListValue{})
	g.gap = g.failure(&eval.Fault{Code: diag.Gap})
	return g
}

func ids(terms []*term) string {
	packed := make([]byte, 0, 64)
	for _, t := range terms {
		packed = binary.AppendUvarint(packed, uint64(t.id))
	}
	return string(packed)
}

func (g *engine) newTerm(t *term) *term {
	g.spend(termCost + int64(len(t.args)))
	g.terms++
	t.id = g.terms
	return t
}

func (g *engine) newSource() int {
	g.sources++
	return g.sources
}

func (g *engine) failure(fault *eval.Fault) *term {
	return g.newTerm(&term{head: head{kind: failed}, fault: fault})
}

func (g *engine) whole(n int) *term { return g.known(model.NewRat(int64(n), 1)) }

// known returns the one term of a value.
func (g *engine) known(value model.Value) *term {
	if list, isList := value.(model.ListValue); isList {
		items, parts := g.shared(list)
		return g.compound(compound{parts: parts}, model.ListValue(items))
	}
	if t := g.values[value]; t != nil {
		return t
	}
	var t *term
	switch value := value.(type) {
	case *model.RecordValue:
		fields, parts := g.shared(value.Fields)
		t = g.compound(compound{decl: value.Decl, parts: parts}, &model.RecordValue{Decl: value.Decl, Fields: fields})
	case *model.DiceValue:
		t = g.compound(compound{isDice: true, parts: value.String()}, value)
	case model.Bool, model.None, model.Rat, *model.Member, model.SetValue, *model.Text:
		t = g.newTerm(&term{value: value})
	default:
		panic(unhandled.Case(value))
	}
	g.values[t.value] = t
	return t
}

// shared returns the values that the engine holds in place of these, and their ids.
func (g *engine) shared(values []model.Value) ([]model.Value, string) {
	g.spend(4 + int64(len(values)))
	held, terms := make([]model.Value, len(values)), make([]*term, len(values))
	for i, value := range values {
		terms[i] = g.known(value)
		held[i] = terms[i].value
	}
	return held, ids(terms)
}

func (g *engine) compound(name compound, value model.Value) *term {
	t := g.compounds[name]
	if t == nil {
		g.spend(2 * int64(len(name.parts)))
		t = g.newTerm(&term{value: value})
		g.compounds[name] = t
	}
	return t
}

// node returns the one term with this head and these args, as they are.
func (g *engine) node(h head, args ...*term) *term {
	name := key{head: h, args: ids(args)}
	if t := g.nodes[name]; t != nil {
		return t
	}
	t := &term{head: h, args: args, latest: h.source, cards: h.kind == card}
	switch h.kind {
	case rolls, pool, each:
		t.isList, t.open = true, true
	case single, concat:
		t.isList = true
	case applied, joined:
		t.isList = h.recipe.givesList
	case chosen:
		t.isList = holdsList(args[1]) || holdsList(args[2])
	case called, rolled, die, card:
	default:
		panic(unhandled.Case(h.kind))
	}
	for _, arg := range args {
		t.latest, t.cards = max(t.latest, arg.latest), t.cards || arg.cards
		t.open = t.open || t.isList && arg.open
	}
	g.nodes[name] = g.newTerm(t)
	return t
}

func holdsList(t *term) bool {
	_, isList := t.value.(model.ListValue)
	return isList || t.isList
}
