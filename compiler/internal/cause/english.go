package cause

import "github.com/rulec-lang/rulec/dsl/diag"

type wording struct {
	code          diag.Code
	message, hint string
}

const (
	pluralExample  = "{$1, plural, one {# …} other {# …}}"
	braceHint      = "a placeholder looks like {name}; to show a brace itself, write '{' or '}' with the apostrophes"
	apostropheHint = "write the apostrophe twice ('') or use ’"
	copyHint       = "copy each placeholder exactly as the source has it; " +
		"its name is not translated, and rulec fills in the value"
	ignoreHint = "add the comment `rulec: ignore "
	driftHint  = "use the figures and signs of the source; if the difference is meant, " +
		ignoreHint + "number-drift $3` to this entry"
)

var english = [kindCount]wording{
	StrayBrace: {diag.MessageSyntax,
		"this text has a } with no { before it",
		braceHint},
	NoName: {diag.MessageSyntax,
		"this text has a { with no name after it",
		braceHint},
	OpenApostrophe: {diag.MessageSyntax,
		"an apostrophe directly before $1 turns the rest of the text into plain words",
		apostropheHint},
	OpenPlaceholder: {diag.MessageSyntax,
		"the } after {$1 is missing",
		"write {$1}: one name between the braces"},
	UnknownPlaceholderKind: {diag.MessageSyntax,
		"{$1, $2…} is not a kind of placeholder that rulec knows",
		"write {$1} or " + pluralExample + ", and leave the word plural in English"},
	NoComma: {diag.MessageSyntax,
		"a comma is missing after {$1, plural",
		"write " + pluralExample},
	OpenPlural: {diag.MessageSyntax,
		"a } is missing in the plural of {$1}",
		"each form ends with }, and one more } ends the plural: " + pluralExample},
	BrokenPlural: {diag.MessageSyntax,
		"the braces of the plural of {$1} are broken",
		"each form is a name and its words in braces, with no comma between the forms, " +
			"and one more } ends the plural: " + pluralExample},
	DeepPlurals: {diag.Limit,
		"this text has more than $1 plurals inside each other",
		"put them one after another"},
	ManyForms: {diag.Limit,
		"the plural of {$1} has more than $2 forms",
		"let `other` stand for most numbers"},

	NoOtherForm: {diag.PluralForms,
		"the plural of {$1} lacks the form `other`, which every language needs",
		"add other {# …} as its last form"},
	UnknownForm: {diag.PluralForms,
		"`$1` is not the name of a plural form",
		"the names stay in English: zero, one, two, few, many, other; or write an exact number such as =0"},
	RepeatedForm: {diag.PluralForms,
		"the plural of {$1} has the form `$2` twice",
		"remove one, or give it the name of another form"},
	MissingForms: {diag.PluralForms,
		"the plural of {$1} lacks $2, which $L needs",
		"add $3 before the form `other`"},
	PluralOfNoNumber: {diag.PluralForms,
		"{$1} is not a number, so it has no plural",
		"write just {$1}"},

	UnknownConstant: {diag.UnknownName,
		"{$1} in this text is not the name of a constant",
		"declare it with `const $1 = …`; to show the braces themselves, write '{$1}'"},
	MisspeltConstant: {diag.UnknownName,
		"{$1} in this text is not the name of a constant",
		"did you mean {$2}?"},
	RecordInText: {diag.TypeMismatch,
		"{$1} is a record, which cannot stand in a text",
		"declare a constant for the field that the text needs, and name that"},

	TooLong: {diag.Limit,
		"the translation is more than 64 KiB longer than its source",
		"was something else pasted in?"},
	ControlCharacter: {diag.MessageSyntax,
		"the translation holds the invisible control character $1",
		"type the translation again"},
	GarbledAccents: {diag.Encoding,
		"the accents of this translation are garbled: it probably was $1",
		"type them again, and keep the file in UTF-8 when you open and save it"},

	ChangedPlaceholder: {diag.PlaceholderMismatch,
		"the translation has $1 where the source has $2",
		copyHint},
	AddedPlaceholder: {diag.PlaceholderMismatch,
		"the translation has $1, which the source does not have",
		"remove it: a translation can use only the placeholders of its source"},
	LostPlaceholder: {diag.PlaceholderMismatch,
		"the translation lacks $1",
		copyHint},
	QuotedPlaceholder: {diag.PlaceholderMismatch,
		"an apostrophe before { hides the placeholder $1",
		apostropheHint},
	HiddenPlaceholder: {diag.PlaceholderMismatch,
		"a plural form of the translation does not show $1",
		"write # for the counted number, and repeat any other placeholder, in each form"},

	ChangedFigure: {diag.NumberDrift,
		"the translation says $1 where the source says $2",
		driftHint},
	LostFigure: {diag.NumberDrift,
		"the translation lacks the $2 of the source",
		driftHint},
	AddedFigure: {diag.NumberDrift,
		"the translation adds $1, which the source does not say",
		driftHint},

	Copied: {diag.Untranslated,
		"the translation is a copy of the source text",
		"translate it; if the words are the same in $L, " + ignoreHint + "untranslated`"},
	Reminder: {diag.Untranslated,
		"players would see $1 here",
		"translate it, or switch on \"Needs work\"; if it is meant, " + ignoreHint + "untranslated`"},
	LostLine: {diag.LostStep,
		"the translation has fewer lines than the source, $1 for $2, and each line is a step",
		"give each step a line of its own; if nothing is lost, " + ignoreHint + "lost-step`"},
	LostSentence: {diag.LostStep,
		"the translation is much shorter than the source, and has fewer sentences: $1 for $2",
		"compare them sentence by sentence; if nothing is lost, " + ignoreHint + "lost-step`"},
	ForeignDiceLetter: {diag.DiceLetter,
		"the translation writes dice with $1, but the $L sheet writes them with $2",
		"write $2, or change the entry sheet:die"},
	SameLabel: {diag.SameLabel,
		"players cannot tell the choices $1 and $2 apart: both are $3",
		"give each its own words; if they are meant to be alike, " + ignoreHint + "same-label`"},
	InconsistentTerm: {diag.InconsistentTerm,
		"the same words are translated as $1 here, and as $2 elsewhere",
		"use one term; if they mean different things, " + ignoreHint + "inconsistent-term`"},
}
