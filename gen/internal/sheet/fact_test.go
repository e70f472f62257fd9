package sheet

import (
	"strings"
	"testing"
)

func TestEnumsThatOnlyProgramsNeed(t *testing.T) {
	const message = "message feels(mood: Mood) = \"{mood}\"\n"
	for uses, listed := range map[string]bool{
		"":      true,
		message: false,
		"rule mood_of(n: 1..2) -> Mood { return if n == 1 then calm else angry }\nconst mood_of_in_words = \"\"": false,
		message + "rule rages(mood: Mood) -> bool { return mood == angry }":                                      true,
	} {
		rs := checkIn(t, "ruleset test language en\nenum Mood { calm \"Calm\", angry \"Angry\" }\n"+uses+"\n")
		if sheet := markdownOf(rs, Options{Language: "en"}); strings.Contains(sheet, "Calm") != listed {
			t.Errorf("with %q the sheet is\n%s", uses, sheet)
		}
	}
}
