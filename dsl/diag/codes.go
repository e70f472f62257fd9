package diag

// A Code names a kind of finding. Codes are never renamed or removed;
// docs/diagnostics.md has an example of each.
type Code string

// Findings in the text of a file.
const (
	Syntax          Code = "syntax"
	Encoding        Code = "encoding"
	AmbiguousNumber Code = "ambiguous-number"
	Limit           Code = "limit"
	UnreadableCell  Code = "unreadable-cell"
)

// Findings in names and types.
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
)

// Findings of the prover and the evaluator.
const (
	Gap            Code = "gap"
	Overlap        Code = "overlap"
	UnreachableRow Code = "unreachable-row"
	OutOfRange     Code = "out-of-range"
	MaybeNone      Code = "maybe-none"
	BrokenRequire  Code = "broken-require"
	DivisionByZero Code = "division-by-zero"
	Overflow       Code = "overflow"
	Unproven       Code = "unproven"
	ExpectFailed   Code = "expect-failed"
)

// Findings in texts and their translations.
const (
	MessageSyntax       Code = "message-syntax"
	POSyntax            Code = "po-syntax"
	MissingTranslation  Code = "missing-translation"
	StaleTranslation    Code = "stale-translation"
	NumberDrift         Code = "number-drift"
	PlaceholderMismatch Code = "placeholder-mismatch"
	PluralForms         Code = "plural-forms"
)

// Severity returns the severity of findings with this code, unless they are advisory.
func (c Code) Severity() Severity {
	switch c {
	case UnreachableRow, MissingTranslation, StaleTranslation:
		return Warning
	}
	return Error
}
