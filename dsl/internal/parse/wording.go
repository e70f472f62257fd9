package parse

import (
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

// What may be wanted between productions.
const (
	wantLineEnd  grammar.Want = "lineEnd"
	wantItemEnd  grammar.Want = "itemEnd"
	wantCellEnd  grammar.Want = "cellEnd"
	wantBodyEnd  grammar.Want = "bodyEnd"
	wantQueryEnd grammar.Want = "queryEnd"
	wantHeader   grammar.Want = "header"
	wantRow      grammar.Want = "row"
)

// A wording is a want in the author's words, and what helps to guess why it is not met.
type wording struct {
	text string
	hint string // "" where an example of the whole line serves best

	word      string       // the one word that would do
	isName    bool         // any name would do
	afterName bool         // the token before is a name that is being given, not a value
	closer    scan.Kind    // the bracket that would do
	item      grammar.Want // what is wanted instead at the start of the list, and after a comma
}

const (
	exampleHeader = "| distance | aimed || modifier |"

	typeHint = "a type is a range such as `0..20`, dice such as `3d6`, " +
		"`bool`, `int`, `number`, `text` or a declared name"
	declarationHint = "begin with `table`, `rule`, `enum`, `record`, `const`, `type`, `expect`, `section`, " +
		"`law`, `message`, `use`, `amend`, `drop` or `ruleset`; a comment begins with `#`"
	outputHint = "a column of results has a name of one word, and perhaps a label in quotes; " +
		"a grid has `\\` in its header:\n" + `| location \ kind || crushing | cutting |`
	stepHint     = "a rule gives its result after `return`; each row of a table begins with `|`"
	rowHint      = "a header or row stands on one line, between bars:\n" + exampleHeader
	endHint      = "a range has both its ends: `0..200`, or `0..200 step 0.5`"
	deckHint     = "write a deck like this: `deck(1: 3, 2: 4)`"
	ifHint       = "a choice has all three parts:\nif aimed then 2 else 0"
	selectorHint = "a dot picks a field, as in `wound.damage`; a range has two: `3..6`"
	fieldHint    = "write the name, a colon and the value: `damage: 6`"
	boundsHint   = "write both ends with their signs: `> 1 and <= 2`"
	lawHint      = "a law has no type of result: it returns what must be true"
	facesHint    = "list the faces that the dice show, one by one: `rolling [14, 3, 5]`"
	forHint      = "a list made with `for` is the only argument, or stands in brackets of its own;\n" +
		"its `if` only leaves items out: `sum(2 * x for x in xs if x > 3)`"
	queryHint = "give one expression, such as `damage(4, armor: 2)`"
)

var wordings = map[grammar.Want]wording{
	grammar.WantDeclaration: {text: "a declaration", hint: declarationHint},
	grammar.WantStep:        {text: "`let`, `require`, `return` or a row", hint: stepHint},
	grammar.WantReturn:      {text: "`return` and the result of the rule"},
	grammar.WantName:        {text: "a name", isName: true},
	grammar.WantLanguage:    {text: "`language`", word: "language"},
	grammar.WantLanguageTag: {text: "a language such as `cs`, `de` or `en`, without quotes"},
	grammar.WantAssign:      {text: "`=`"},
	grammar.WantBlock:       {text: "`{`"},
	grammar.WantParams:      {text: "`(`"},
	grammar.WantMoreParams:  {text: "`,` or `)`", item: grammar.WantName},
	grammar.WantResultType:  {text: "`->` and the type of the result", afterName: true},
	grammar.WantFieldType:   {text: "`:` and a type", afterName: true},

	grammar.WantModified:  {text: "`rule`, `table` or `const`", hint: likeThis("private " + examples["const"])},
	grammar.WantLawBlock:  {text: "`{`", hint: lawHint, afterName: true},
	grammar.WantLaw:       {text: "`law`", hint: "only a law can be dropped:\n" + examples["drop"], word: "law"},
	grammar.WantPath:      {text: "the path of a rule set, in quotes"},
	grammar.WantText:      {text: "the words of the message, in quotes"},
	grammar.WantFaces:     {text: "`[`", hint: facesHint},
	grammar.WantFace:      {text: "a whole number", hint: facesHint},
	grammar.WantMoreFaces: moreOf(grammar.WantFace, scan.CloseBracket),

	grammar.WantType:      {text: "a type", hint: typeHint},
	grammar.WantEnumName:  {text: "the name of an enum", hint: "write a set like this: `set of Zone`"},
	grammar.WantDots:      {text: "`..` and the upper end of the range", hint: typeHint},
	grammar.WantEnd:       {text: "a number or the name of a constant", hint: endHint},
	grammar.WantBonus:     {text: "a whole number or dice", hint: "write dice like this: `2d6+1` or `1d8+2d6`"},
	grammar.WantCardCount: {text: "`:` and the number of such cards", hint: deckHint, afterName: true},
	grammar.WantMoreCards: moreOf(grammar.WantEnd, scan.CloseParen),

	grammar.WantValue:         {text: "a value", hint: "write a number, a name or words in quotes here"},
	grammar.WantThen:          {text: "`then`", hint: ifHint, word: "then"},
	grammar.WantElse:          {text: "`else`", hint: ifHint, word: "else"},
	grammar.WantSelected:      {text: "a name", hint: selectorHint, isName: true},
	grammar.WantCloseParen:    {text: "`)`", hint: missingBefore(scan.CloseParen), closer: scan.CloseParen},
	grammar.WantMoreArguments: moreOf(grammar.WantValue, scan.CloseParen),
	grammar.WantMoreItems:     moreOf(grammar.WantValue, scan.CloseBracket),
	grammar.WantMoreFields:    moreOf(grammar.WantFieldName, scan.CloseBrace),
	grammar.WantForInCall:     {text: "`)`", hint: forHint, closer: scan.CloseParen},
	grammar.WantForInList:     {text: "`]`", hint: forHint, closer: scan.CloseBracket},
	grammar.WantFieldName:     {text: "a name", hint: fieldHint, isName: true},
	grammar.WantFieldValue:    {text: "`:`", hint: fieldHint, afterName: true},

	grammar.WantComparison: {text: "a second comparison", hint: boundsHint},
	grammar.WantOutput:     {text: "a name", hint: outputHint, isName: true},

	wantLineEnd:  {text: "the end of the line"},
	wantItemEnd:  {text: "a comma or a new line"},
	wantCellEnd:  {text: "the end of the cell"},
	wantBodyEnd:  {text: "`}`", hint: "a rule ends with its one `return`"},
	wantQueryEnd: {text: "the end of the expression", hint: queryHint},
	wantHeader:   {text: "the header of the table", hint: rowHint},
	wantRow:      {text: "a row or `}`", hint: rowHint},
}

func moreOf(item grammar.Want, closer scan.Kind) wording {
	return wording{text: "`,` or `" + scan.Sign(closer) + "`", hint: missingBefore(closer), closer: closer, item: item}
}

func missingBefore(closer scan.Kind) string {
	return "an operator, a comma or `" + scan.Sign(closer) + "` is missing here"
}

const (
	exampleMember = `far_arm "Far arm"`
	exampleField  = `damage: 0..100 "Damage"`
)

// examples holds a sound line for each word that may begin one.
var examples = map[string]string{
	"ruleset": `ruleset my_game language en "My game"`,
	"section": `section ranged "Ranged combat"`,
	"type":    `type Health = 1..30 "Health"`,
	"const":   `const bonus = +1 "Bonus"`,
	"expect":  `expect damage(4) == 2`,
	"enum":    `enum Posture "Posture" { standing, prone }`,
	"record":  `record Wound "Wound" { damage: 0..100 }`,
	"rule":    `rule damage(strength: 0..20, armor: 0..10) -> int "Damage" {`,
	"table":   `table modifier(distance: 0..100, aimed: bool) -> int "Modifier" {`,
	"law":     `law armor_helps(armor: 0..9) "More armor never hurts more." {`,
	"message": `message wounded(who: name) = "{who} is hit."`,
	"use":     `use "../base"`,
	"amend":   `amend modifier {`,
	"drop":    `drop law armor_helps`,
	"let":     `let half = move / 2`,
	"require": `require cards <= 4 "At most four cards."`,
	"return":  `return strength - armor`,
}

func likeThis(example string) string { return "write it like this:\n" + example }
