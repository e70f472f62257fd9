package model

import (
	"encoding/json"
	"strings"

	"github.com/rulec-lang/rulec/internal/unhandled"
)

// JSON returns a value as the commands print it: a number as a number, or as
// a string such as "1/3" where no decimal is exact; a member by name; a set or
// list as an array; a record as an object; none as null; dice as a string such
// as "2d6+1"; and text as a string in the given language.
func JSON(v Value, language string) json.RawMessage { return appendJSON(nil, v, language) }

func appendJSON(out []byte, v Value, language string) []byte {
	switch v := v.(type) {
	case None:
		return append(out, "null"...)
	case *Member:
		return appendJSONString(out, v.Name)
	case *Text:
		return appendJSONString(out, v.In(language))
	case *DiceValue:
		return appendJSONString(out, v.String())
	case SetValue:
		return appendJSON(out, v.Members(), language)
	case ListValue:
		out = append(out, '[')
		for i, elem := range v {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendJSON(out, elem, language)
		}
		return append(out, ']')
	case *RecordValue:
		out = append(out, '{')
		for i, field := range v.Fields {
			if i > 0 {
				out = append(out, ',')
			}
			out = append(appendJSONString(out, v.Decl.Fields[i].Name), ':')
			out = appendJSON(out, field, language)
		}
		return append(out, '}')
	case Bool, Rat:
		written := v.String()
		if strings.Contains(written, "/") {
			return appendJSONString(out, written)
		}
		return append(out, written...)
	default:
		panic(unhandled.Case(v))
	}
}

func appendJSONString(out []byte, s string) []byte {
	quoted, _ := json.Marshal(s) // a string always has a JSON form
	return append(out, quoted...)
}
