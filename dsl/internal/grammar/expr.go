package grammar

import "github.com/rulec-lang/rulec/dsl/internal/scan"

// Expressions. They nest only at brackets and at `if`; `else if` is a repetition.
type (
	Expression struct {
		Extent
		Lone     *Lone     `parser:"  @@"`
		Branches []*Branch `parser:"| @@*"`
		First    *Term     `parser:"  @@" want:"value"`
		Links    []*Link   `parser:"  @@*"`
	}

	Branch struct {
		Extent
		Cond    *Expression `parser:"'if' @@"`
		HasThen bool        `parser:"@'then'" want:"then"`
		Then    *Expression `parser:"@@"`
		HasElse bool        `parser:"@'else'" want:"else"`
	}

	Link struct {
		Extent
		Operator   Operator    `parser:"  @@"`
		Term       *Term       `parser:"  @@"`
		Membership Membership  `parser:"| @@"`
		Among      *Arithmetic `parser:"  @@"`
		High       *Arithmetic `parser:"  ('..' @@)?"`
	}

	// Arithmetic is an expression that stops at a comparison, `and` or `or`.
	Arithmetic struct {
		Extent
		First *Term             `parser:"@@"`
		Links []*ArithmeticLink `parser:"@@*"`
	}

	ArithmeticLink struct {
		Extent
		Operator ArithmeticOperator `parser:"@@"`
		Term     *Term              `parser:"@@"`
	}

	Term struct {
		Extent
		Prefixes []Prefix  `parser:"@@*"`
		Operand  *Operand  `parser:"@@" want:"value"`
		Suffixes []*Suffix `parser:"@@*"`
	}

	Operand struct {
		Extent
		Literal   *Literal     `parser:"  @@"`
		Name      bool         `parser:"| @Name"`
		Arguments *Arguments   `parser:"  ( @@"`
		Fields    *FieldValues `parser:"  | @@ )?"`
		Paren     *Paren       `parser:"| @@"`
		List      *List        `parser:"| @@"`
	}

	Suffix struct {
		Extent
		Selected *scan.Token  `parser:"  '.' @Name" want:"selected"`
		With     *FieldValues `parser:"| (?= 'with' '{') 'with' @@"`
	}

	Paren struct {
		Extent
		Inner *Expression `parser:"'(' @@"`
		Close bool        `parser:"@')'" want:"closeParen"`
	}

	// In a List and in Arguments, another item may follow until a For has been read.

	List struct {
		Extent
		Items []*Expression `parser:"'[' (@@ ((?! ',' ']') ',' @@)*"`
		For   *For          `parser:"    @@? ((?= ',' ']') ',')?)?" want:"moreItems"`
		Close bool          `parser:"@']'"                          want:"forInList"`
	}

	Arguments struct {
		Extent
		List  []*Argument `parser:"'(' (@@ ((?! ',' ')') ',' @@)*"`
		For   *For        `parser:"    @@? ((?= ',' ')') ',')?)?" want:"moreArguments"`
		Close bool        `parser:"@')'"                          want:"forInCall"`
	}

	For struct {
		Extent
		Var    *scan.Token `parser:"(?= 'for' Name 'in') 'for' @Name 'in'"`
		Source *Expression `parser:"@@"`
		High   *Expression `parser:"('..' @@)?"`
		Filter *Expression `parser:"('if' @@)?"`
	}

	Argument struct {
		Extent
		Name  *scan.Token `parser:"((?= Name ':') @Name ':')?"`
		Input *Input      `parser:"@@"`
	}

	FieldValues struct {
		Extent
		List  []*FieldValue `parser:"'{' @@*"`
		Close bool          `parser:"@'}'" want:"moreFields"`
	}

	FieldValue struct {
		Extent
		Name      *scan.Token `parser:"@Name"`
		Colon     bool        `parser:"@':'" want:"fieldValue"`
		Input     *Input      `parser:"@@"`
		Separator *Separator  `parser:"@@"`
	}

	// An Input is more than a value only in a query.
	Input struct {
		Extent
		Value    *Expression `parser:"  @@" want:"value"`
		High     *Expression `parser:"  ('..' @@"`
		Step     *Expression `parser:"  ((?! 'step' ':') 'step' @@)? )?"`
		Wildcard bool        `parser:"| (?! Times (Name | Number | '(')) @Times"`
	}
)
