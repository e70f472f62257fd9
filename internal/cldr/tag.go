package cldr

import (
	"regexp"
	"strings"

	"golang.org/x/text/language"
)

// A modifier is what a gettext name such as sr@latin says after its @.
type modifier struct{ script, variant string }

var modifiers = map[string]modifier{
	"latin":          {script: "Latn"},
	"latn":           {script: "Latn"},
	"iqtelif":        {script: "Latn"},
	"cyrillic":       {script: "Cyrl"},
	"devanagari":     {script: "Deva"},
	"arabic":         {script: "Arab"},
	"hebrew":         {script: "Hebr"},
	"shaw":           {script: "Shaw"},
	"valencia":       {variant: "valencia"},
	"tarask":         {variant: "tarask"},
	"ijekavian":      {variant: "ijekavsk"},
	"ijekavianlatin": {script: "Latn", variant: "ijekavsk"},
	"euro":           {},
}

var charsetSuffix = regexp.MustCompile(`(?i)\.(utf|iso|cp|windows|koi|euc|gb|big|s(hift_)?jis|tis)[\w-]*$`)

// Tag returns the BCP 47 form of a language code, which may be spelled as
// gettext does: pt_BR, sr_RS@latin, de_DE.UTF-8. An unknown modifier, as in
// de@formal, becomes a private subtag.
func Tag(code string) (string, bool) {
	name, modifierName, modified := strings.Cut(code, "@")
	subtags := strings.Split(strings.ReplaceAll(charsetSuffix.ReplaceAllString(name, ""), "_", "-"), "-")
	m, known := modifiers[strings.ToLower(modifierName)]
	if m.script != "" {
		subtags[0] += "-" + m.script
	}
	if m.variant != "" {
		subtags = append(subtags, m.variant)
	}
	if modified && !known {
		subtags = append(subtags, "x", modifierName)
	}
	tag, err := language.Parse(strings.Join(subtags, "-"))
	if base, _, _ := tag.Raw(); err != nil || base.String() == "und" {
		return "", false
	}
	return tag.String(), true
}
