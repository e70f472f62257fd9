package cldr

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// A Matcher says which of a rule set's languages serves a reader. It is a plain
// table, so that generated code can hold it and give the same answers: the index
// of a language, by names in lower case such as "zh-tw" and "sr@latin".
type Matcher map[string]int

// Match returns the language for a BCP 47 tag or a gettext name.
func (m Matcher) Match(code string) (int, bool) {
	name, modifier, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(code, "_", "-")), "@")
	name, _, _ = strings.Cut(name, ".")
	for _, suffix := range []string{"@" + modifier, ""} {
		for start := name; start != ""; start = start[:max(0, strings.LastIndex(start, "-"))] {
			if index, ok := m[start+suffix]; ok {
				return index, true
			}
		}
	}
	return 0, false
}

// otherCodes holds the codes that systems still give for a language.
var otherCodes = map[string][]string{
	"he": {"iw"}, "id": {"in"}, "yi": {"ji"}, "fil": {"tl"}, "jv": {"jw"}, "nb": {"no"}, "no": {"nb"},
}

// NewMatcher returns the table for these tags. It holds no name that a shorter one answers alike.
func NewMatcher(tags []string) Matcher {
	m := Matcher{}
	kin := map[string][]offer{}
	for i, tag := range tags {
		m[strings.ToLower(tag)] = i
		parsed := language.Make(tag)
		base, _ := parsed.Base()
		kin[base.String()] = append(kin[base.String()], offer{parsed, i})
	}
	for base, offers := range kin {
		for _, code := range append([]string{base}, otherCodes[base]...) {
			if code == base || kin[code] == nil {
				m.addKin(code, base, offers)
			}
		}
	}
	return m
}

// An offer is one of the rule set's languages.
type offer struct {
	tag   language.Tag
	index int
}

// addKin adds the names that start with code, for the offers that share a base language.
func (m Matcher) addKin(code, base string, offers []offer) {
	add := func(rest string) {
		tag, ok := Tag(base + rest)
		name := strings.ToLower(code + rest)
		if _, taken := m[name]; taken || !ok {
			return
		}
		wanted := best(language.Make(tag), offers)
		if got, ok := m.Match(name); !ok || got != wanted {
			m[name] = wanted
		}
	}
	add("")
	if len(offers) == 1 {
		return
	}
	var scripts, suffixes []string
	for name := range modifiers {
		suffixes = append(suffixes, "@"+name)
	}
	for _, o := range offers {
		script, _ := o.tag.Script()
		scripts = append(scripts, "-"+script.String())
		if _, private, ok := strings.Cut(o.tag.String(), "-x-"); ok {
			suffixes = append(suffixes, "@"+private)
		}
	}
	for _, region := range regions() {
		add(region)
		for _, script := range scripts {
			add(script + region)
		}
	}
	for _, suffix := range suffixes {
		if !concerns(base+suffix, offers) {
			continue
		}
		for _, region := range regions() {
			add(region + suffix)
		}
	}
}

// concerns reports whether a name with a modifier asks for a script or a variant that is on offer.
func concerns(name string, offers []offer) bool {
	tag, _ := Tag(name)
	wanted := language.Make(tag)
	_, script, _ := wanted.Raw()
	return slices.ContainsFunc(offers, func(o offer) bool {
		offered, _ := o.tag.Script()
		return offered == script || variantOf(wanted) != "" && variantOf(wanted) == variantOf(o.tag)
	})
}

// regions returns the subtag of each country and of Latin America, after "" for none.
func regions() []string {
	subtags := []string{"", "-419"}
	for first := 'A'; first <= 'Z'; first++ {
		for second := 'A'; second <= 'Z'; second++ {
			code := string([]rune{first, second})
			if region, err := language.ParseRegion(code); err == nil && region.IsCountry() {
				subtags = append(subtags, "-"+code)
			}
		}
	}
	return subtags
}

// best narrows the offers by script, then variant, then region, as far as any is left.
func best(wanted language.Tag, offers []offer) int {
	prefer := func(fits func(language.Tag) bool) bool {
		fitting := slices.DeleteFunc(slices.Clone(offers), func(o offer) bool { return !fits(o.tag) })
		if len(fitting) > 0 {
			offers = fitting
		}
		return len(fitting) > 0
	}
	script, _ := wanted.Script()
	prefer(func(t language.Tag) bool { s, _ := t.Script(); return s == script })
	prefer(func(t language.Tag) bool { return variantOf(t) == variantOf(wanted) })
	for parent := wanted; ; parent = parent.Parent() {
		if prefer(func(t language.Tag) bool { return regionOf(t) == regionOf(parent) }) || parent.IsRoot() {
			return offers[0].index
		}
	}
}

func regionOf(t language.Tag) language.Region {
	_, _, region := t.Raw()
	return region
}

// variantOf returns what follows the language, script and region of a tag.
func variantOf(t language.Tag) string {
	plain, _ := language.Compose(t.Raw())
	return strings.TrimPrefix(t.String(), plain.String())
}
