package lib

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

// zone is written as an enum is generated.
type zone uint8

const head, legs zone = 1, 2

var zoneInfo = enumInfo[zone]{"Zone", []memberInfo{head: {"head", 1}, legs: {"legs", 2}}}

func (z zone) IsValid() bool                    { return z-1 < 2 }
func (z zone) String() string                   { return zoneInfo.nameOf(z) }
func (z zone) Label(language Language) string   { return zoneInfo.labelOf(z, language) }
func (z zone) MarshalText() ([]byte, error)     { return zoneInfo.marshal(z) }
func (z *zone) UnmarshalText(name []byte) error { return zoneInfo.unmarshal(z, name) }

func TestPrinting(t *testing.T) {
	both := SetOf(zoneInfo.values()...)
	for _, c := range []struct {
		got  any
		want string
	}{
		{legs.Label(1), "Beine"}, {legs.Label(99), "Nohy"}, {zone(7).Label(0), "Zone(7)"},
		{both, "[head, legs]"}, {both.Without(head, 0), "[legs]"}, {both.Len(), "2"}, {both.Has(0), "false"},
		{setUnion(setOfOne(legs), setOfOne(head)) == both, "true"}, {SetOf(head).Union(SetOf(legs)) == both, "true"},
		{both.Difference(SetOf(legs)), "[head]"}, {both.Intersection(SetOf(legs)), "[legs]"},
		{SetOf(head, 0), "[head, Zone(0)]"}, {SetOf[zone](3), "[Zone(3)]"},
		{Some(head), "head"}, {None[int](), "none"}, {None[int]().Or(4), "4"}, {Some(0).Or(4), "0"},
		{TextValues(), "[Hlava Nohy]"}, {Text(99), ""}, {LanguageValues(), "[cs de pt-BR]"},
		{&InputError{Func: "hit", Input: "at", Value: 31, Allowed: "1..30"}, "hit: at is 31: want 1..30"},
		{&InputError{Func: "hit", Input: "a, b.c", Value: []any{both, 2}, Message: 2}, "hit: a is [head, legs], b.c is 2: Nohy"},
	} {
		if got := fmt.Sprint(c.got); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestParseLanguage(t *testing.T) {
	for tag, want := range map[string]string{
		"de": "de", "de-AT": "de", "DE_at.UTF-8": "de", "de_DE@euro": "de", "pt": "pt-BR", "pt-PT": "pt-BR", "pt-br-x-home": "pt-BR",
		"": "error", "fr": "error", "deu": "error", "-": "error",
	} {
		language, err := ParseLanguage(tag)
		got := language.String()
		if err != nil && language == 0 {
			got = "error"
		}
		if got != want {
			t.Errorf("ParseLanguage(%q) gives %s, want %s", tag, got, want)
		}
	}
}

type saved struct {
	Zone     zone
	Zones    Set[zone]
	Maybe    Option[Set[zone]]
	Note     Text
	Language Language
}

func TestJSON(t *testing.T) {
	for written, value := range map[string]saved{
		`{"Zone":"legs","Zones":["head","legs"],"Maybe":[],"Note":"Zone.legs","Language":"de"}`: {legs, SetOf(legs, head), Some(Set[zone]{}), 2, 1},
		`{"Zone":"head","Zones":[],"Maybe":null,"Note":"","Language":"cs"}`:                     {Zone: head},
	} {
		if got, err := json.Marshal(value); string(got) != written {
			t.Errorf("got %s, %v; want %s", got, err, written)
		}
		read := saved{Zones: SetOf(head), Maybe: Some(SetOf(head)), Note: 1}
		if err := json.Unmarshal([]byte(written), &read); err != nil || read != value {
			t.Errorf("%s is read as %v, %v", written, read, err)
		}
	}
	for _, wrong := range []string{`{"Zone":"Head"}`, `{"Zone":1}`, `{"Zones":"AQ=="}`, `{"Zones":[null]}`, `{"Maybe":["tail"]}`, `{"Note":"Hlava"}`, `{"Language":"fr"}`} {
		if json.Unmarshal([]byte(wrong), new(saved)) == nil {
			t.Errorf("%s is read", wrong)
		}
	}
	for _, wrong := range []saved{{}, {Zone: head, Zones: SetOf[zone](0)}, {Zone: head, Language: 9}} {
		var refusal *InputError
		if written, err := json.Marshal(wrong); !errors.As(err, &refusal) {
			t.Errorf("%v is written as %s, %v", wrong, written, err)
		}
	}
}

func TestGoldenLines(t *testing.T) {
	double := func(z zone, n int) (Option[int], error) {
		if !z.IsValid() {
			return None[int](), &InputError{Input: "z"}
		}
		return Some(2 * n), nil
	}
	for line, passes := range map[string]bool{
		`"head", 2 -> 4`: true, `null, 2 -> refuses z`: true,
		`"head", 2 -> 5`: false, `"head", 0 -> null`: false, `"head", 2 -> refuses z`: false, `null, 2 -> refuses n`: false,
		`null, 2 -> null`: false, `"head" -> 4`: false, `"head", 2`: false,
	} {
		if err := checkGoldenLine(line, nil, reflect.ValueOf(double)); (err == nil) != passes {
			t.Errorf("%s: got %v", line, err)
		}
	}

	checkedOutOnWindows := filepath.Join(t.TempDir(), "double.golden")
	line := fmt.Sprintf("# double\r\n\"legs\", 3 -> %v\r\nnull, 1 -> refuses z\r\n", mustResolve(double(legs, 3)))
	if err := os.WriteFile(checkedOutOnWindows, []byte(line), 0o666); err != nil {
		t.Fatal(err)
	}
	checkGolden(t, checkedOutOnWindows, double)
}
