package grammar

import "reflect"

// A Want is something that had to come next. Its value is that of a `want` tag.
type Want string

// The wants.
const (
	WantDeclaration   Want = "declaration"
	WantStep          Want = "step"
	WantReturn        Want = "return"
	WantName          Want = "name"
	WantLanguage      Want = "language"
	WantLanguageTag   Want = "languageTag"
	WantAssign        Want = "assign"
	WantBlock         Want = "block"
	WantParams        Want = "params"
	WantMoreParams    Want = "moreParams"
	WantResultType    Want = "resultType"
	WantFieldType     Want = "fieldType"
	WantType          Want = "type"
	WantEnumName      Want = "enumName"
	WantDots          Want = "dots"
	WantEnd           Want = "end"
	WantBonus         Want = "bonus"
	WantCardCount     Want = "cardCount"
	WantMoreCards     Want = "moreCards"
	WantValue         Want = "value"
	WantThen          Want = "then"
	WantElse          Want = "else"
	WantSelected      Want = "selected"
	WantCloseParen    Want = "closeParen"
	WantMoreArguments Want = "moreArguments"
	WantMoreItems     Want = "moreItems"
	WantMoreFields    Want = "moreFields"
	WantFieldName     Want = "fieldName"
	WantFieldValue    Want = "fieldValue"
	WantComparison    Want = "comparison"
	WantModified      Want = "modified"
	WantLawBlock      Want = "lawBlock"
	WantLaw           Want = "law"
	WantPath          Want = "path"
	WantText          Want = "text"
	WantFaces         Want = "faces"
	WantFace          Want = "face"
	WantMoreFaces     Want = "moreFaces"
	WantForInCall     Want = "forInCall"
	WantForInList     Want = "forInList"
	WantOutput        Want = "output"
)

// wants follows the unfinished productions of a partial tree, and gives the next want of each.
// participle's own error tells what it expected only as a sentence.
func wants(production reflect.Value) []Want {
	last := production.NumField() - 1
	for last > 0 && production.Field(last).IsZero() { // field 0 is the Extent
		last--
	}
	child, next := production.Field(last), last+1
	if child.Kind() == reflect.Slice { // it may want more of the same
		child, next = child.Index(child.Len()-1), last
	}
	var list []Want
	for ; next < production.NumField() && list == nil; next++ {
		if want, ok := production.Type().Field(next).Tag.Lookup("want"); ok {
			list = []Want{Want(want)}
		}
	}
	if part, ok := child.Interface().(interface{ unfinished() bool }); ok && last > 0 && part.unfinished() {
		list = append(list, wants(reflect.Indirect(child))...)
	}
	return list
}

func (e Extent) unfinished() bool { return e.Tokens == nil }
