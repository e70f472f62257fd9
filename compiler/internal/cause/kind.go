package cause

// A Kind is one thing that can be wrong.
type Kind int

// The kinds.
const (
	// In the syntax of a text.

	StrayBrace Kind = iota
	NoName
	OpenApostrophe
	OpenPlaceholder
	UnknownPlaceholderKind
	NoComma
	OpenPlural
	BrokenPlural
	DeepPlurals
	ManyForms

	// In the forms of a plural.

	NoOtherForm
	UnknownForm
	RepeatedForm
	MissingForms
	PluralOfNoNumber

	// In a select, or a form of a label.

	BrokenSelect
	RepeatedBranch
	ManyBranches
	SelectOfNoChoice
	UnknownBranch
	UncoveredChoices
	LostBranch
	BrokenForm
	FormOfNoLabel
	ManyLabelForms

	// In the placeholders of a source text.

	UnknownConstant
	UnknownInput
	MisspeltConstant
	RecordInText

	// In the letters of a translation.

	TooLong
	ControlCharacter
	GarbledAccents

	// In the placeholders of a translation.

	ChangedPlaceholder
	AddedPlaceholder
	LostPlaceholder
	QuotedPlaceholder
	HiddenPlaceholder

	// In the figures of a translation. $3 is what an ignore comment would name.

	ChangedFigure
	LostFigure
	AddedFigure

	// In the words of a translation; all are advice.

	Copied
	Reminder
	LostLine
	LostSentence
	ForeignDiceLetter
	SameLabel
	InconsistentTerm

	kindCount
)
