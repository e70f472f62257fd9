package scan

import "strings"

// diceLetters separate the count of dice from their sides, in English, Czech and German.
const diceLetters = "dDkKwW"

// DiceParts are the pieces of a Dice token such as `4d6kh3`, as typed.
type DiceParts struct {
	Count      string // "" in `d6!`
	Sides      string // "" for Fate dice
	Keep       string // "" where all dice count
	KeepLowest bool
	Explodes   bool
}

// SplitDice cuts text into the pieces of dice, and reports whether it is nothing else.
func SplitDice(text string) (parts DiceParts, ok bool) {
	text, parts.Explodes = strings.CutSuffix(text, "!")
	parts.Count, text = cutDigits(text)
	if len(text) < 2 || !strings.Contains(diceLetters, text[:1]) {
		return parts, false
	}
	parts.Sides, text = cutDigits(text[1:])
	if parts.Sides == "" {
		if text[0] != 'F' && text[0] != 'f' {
			return parts, false
		}
		text = text[1:]
	}
	if text == "" {
		return parts, true
	}
	keep := strings.ToLower(text[:min(2, len(text))])
	if keep != "kh" && keep != "kl" {
		return parts, false
	}
	parts.KeepLowest = keep == "kl"
	parts.Keep, text = cutDigits(text[len(keep):])
	return parts, parts.Keep != "" && text == ""
}

func cutDigits(text string) (digits, rest string) {
	n := digitsLength(text)
	return text[:n], text[n:]
}

// isDie reports whether a word reads like what follows the count of dice.
func isDie(word string) bool {
	_, ok := SplitDice(word)
	return ok
}

// bangLength returns 1 if text begins with the `!` of exploding dice; `!=` is always one sign.
func bangLength(text string) int {
	if strings.HasPrefix(text, "!") && !strings.HasPrefix(text, "!=") {
		return 1
	}
	return 0
}
