package wording

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
)

// A vocabulary is what it takes to put values, which are JSON, into one language.
type vocabulary struct {
	Yes, No, None string
	Die           string // the letter
	DecimalMark   string
	Text          func(key string) string   // "" for an unknown key
	TypeOf        func(field string) string // of a field or parameter such as "Wound.location"
}

// Words returns the value of a step.
func (v vocabulary) Words(step toldStep) string {
	words := v.value(step.Value, step.Type)
	if step.Modifier && isJSONNumber(step.Value) && step.Value[0] != '-' && words != "0" {
		return "+" + words
	}
	return words
}

// value takes the name of a type, or of what a list, set or optional holds.
func (v vocabulary) value(data []byte, t string) string {
	var name string
	switch written := string(data); {
	case written == "true":
		return v.Yes
	case written == "false":
		return v.No
	case written == "null" || written == "":
		return v.None
	case isJSONNumber(data):
		return v.number(written)
	case json.Unmarshal(data, &name) != nil:
		return v.composite(data, t)
	case v.Text(t+"."+name) != "":
		return v.Text(t + "." + name)
	case t == "dice":
		return strings.ReplaceAll(strings.ReplaceAll(name, "-", "−"), "d", v.Die)
	case t == "text":
		return v.Text(name)
	}
	return name
}

// composite returns the items of a list, or the fields of a record that are not 0, false, none or empty.
func (v vocabulary) composite(data []byte, t string) string {
	var words []string
	separator := ", "
	for _, part := range jsonParts(data) {
		switch field := t + "." + part.name; {
		case part.name == "":
			words = append(words, v.value(part.value, t))
			if part.value[0] == '{' {
				separator = "; "
			}
		case isJSONBlank(part.value):
		case string(part.value) == "true":
			words = append(words, v.label(field, part.name))
		case part.value[0] == '{' || part.value[0] == '[':
			words = append(words, v.label(field, part.name)+" ("+v.value(part.value, v.TypeOf(field))+")")
		default:
			words = append(words, v.label(field, part.name)+" "+v.value(part.value, v.TypeOf(field)))
		}
	}
	if len(words) == 0 {
		return "–"
	}
	if v.DecimalMark == "," && bytes.ContainsRune(data, '.') {
		separator = "; "
	}
	return strings.Join(words, separator)
}

// label returns that of a field, or else its name.
func (v vocabulary) label(field, name string) string {
	if label := v.Text(field); label != "" {
		return label
	}
	return name
}

// number rounds to two decimals where there are more than six, as a third has.
func (v vocabulary) number(written string) string {
	if _, decimals, _ := strings.Cut(written, "."); len(decimals) > 6 {
		exact, _ := strconv.ParseFloat(written, 64)
		written = strconv.FormatFloat(exact, 'f', 2, 64)
	}
	return strings.Replace(strings.Replace(written, "-", "−", 1), ".", v.DecimalMark, 1)
}

// isJSONNumber reports whether JSON is a number.
func isJSONNumber(data []byte) bool {
	return len(data) > 0 && (data[0] == '-' || '0' <= data[0] && data[0] <= '9')
}

// isJSONBlank reports whether JSON is what a field has when it is left out.
func isJSONBlank(data []byte) bool {
	written := string(data)
	return written == "0" || written == "false" || written == "null" || written == "[]"
}

// A jsonPart is a member of an object, or an item of an array, which has no name.
type jsonPart struct {
	name  string
	value json.RawMessage
}

// jsonParts returns those of an object or array in their order, as far as they can be read.
func jsonParts(data []byte) (parts []jsonPart) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	open, _ := decoder.Token()
	for decoder.More() {
		var part jsonPart
		if open == json.Delim('{') {
			name, _ := decoder.Token()
			part.name, _ = name.(string)
		}
		if decoder.Decode(&part.value) != nil {
			break
		}
		parts = append(parts, part)
	}
	return parts
}
