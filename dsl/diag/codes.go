package diag

import "cmp"

// A Code names a kind of diagnostic. Codes are never renamed or removed;
// docs/diagnostics.md has an example of each.
type Code string

// Diagnostics in the text of a file.
const (
	Syntax          Code = "syntax"
	Encoding        Code = "encoding"
	AmbiguousNumber Code = "ambiguous-number"
	Limit           Code = "limit"
	UnreadableCell  Code = "unreadable-cell"
)

// Diagnostics in names and types.
const (
	RuleSetHeader   Code = "ruleset-header"
	UnknownName     Code = "unknown-name"
	DuplicateName   Code = "duplicate-name"
	AmbiguousName   Code = "ambiguous-name"
	GoNameCollision Code = "go-name-collision"
	Cycle           Code = "cycle"
	InvalidType     Code = "invalid-type"
	TypeMismatch    Code = "type-mismatch"
	WrongArguments  Code = "wrong-arguments"
	WrongColumns    Code = "wrong-columns"
	InexactDivision Code = "inexact-division"
	MisplacedRoll   Code = "misplaced-roll"
	MissingBase     Code = "missing-base"
	InvalidChange   Code = "invalid-change"
)

// Diagnostics of the prover and the evaluator.
const (
	Gap            Code = "gap"
	Overlap        Code = "overlap"
	UnreachableRow Code = "unreachable-row"
	OutOfRange     Code = "out-of-range"
	MaybeNone      Code = "maybe-none"
	BrokenRequire  Code = "broken-require"
	DivisionByZero Code = "division-by-zero"
	Overflow       Code = "overflow"
	EmptyList      Code = "empty-list"
	LawBroken      Code = "law-broken"
	WrongRolls     Code = "wrong-rolls"
	Unproven       Code = "unproven"
	ExpectFailed   Code = "expect-failed"
	InternalError  Code = "internal-error" // the two disagree, which is a bug in rulec
)

// Diagnostics in texts and their translations.
const (
	MessageSyntax       Code = "message-syntax"
	POSyntax            Code = "po-syntax"
	MissingTranslation  Code = "missing-translation"
	StaleTranslation    Code = "stale-translation"
	NumberDrift         Code = "number-drift"
	PlaceholderMismatch Code = "placeholder-mismatch"
	PluralForms         Code = "plural-forms"
)

// Advice on rules that are sound, but probably not what was meant.
const (
	ImpossibleValue  Code = "impossible-value"
	ReversedClamp    Code = "reversed-clamp"
	WordsDisagree    Code = "words-disagree"
	WordsWithoutRule Code = "words-without-rule"
)

// Advice on translations.
const (
	Untranslated     Code = "untranslated"
	LostStep         Code = "lost-step"
	DiceLetter       Code = "dice-letter"
	SameLabel        Code = "same-label"
	InconsistentTerm Code = "inconsistent-term"
)

// milder holds the codes that are not errors.
var milder = map[Code]Severity{
	UnreachableRow:     Warning,
	MissingTranslation: Warning,
	StaleTranslation:   Warning,
	ImpossibleValue:    Advice,
	ReversedClamp:      Advice,
	WordsDisagree:      Advice,
	WordsWithoutRule:   Advice,
	Untranslated:       Advice,
	LostStep:           Advice,
	DiceLetter:         Advice,
	SameLabel:          Advice,
	InconsistentTerm:   Advice,
}

// Severity returns the severity of a diagnostic with this code, unless that lowers it.
func (c Code) Severity() Severity { return cmp.Or(milder[c], Error) }
