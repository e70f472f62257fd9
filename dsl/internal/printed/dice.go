package printed

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// Dice are a sum of dice and whole numbers.
type Dice struct {
	Text      string // as a rule file writes them
	Low, High int    // the least and the greatest total
	Sideless  bool   // printed as in `2k+1`, and taken to have six sides
}

// D66 is a d6 for the tens and one for the units.
var D66 = Dice{Text: "d66", Low: 11, High: 66}

// Die returns one plain die.
func Die(sides int) Dice { return Dice{Text: "1d" + strconv.Itoa(sides), Low: 1, High: sides} }

const (
	diePattern = `(?:\d{0,6}[dkw](?:\d{1,6}|%|f)(?:k[hl]\d{1,3}|!)?|\d{1,6}[dkw])`
	sumPattern = diePattern + `(?: ?[-+] ?(?:` + diePattern + `|\d{1,6}))*`

	mostTerms      = 12
	mostExplosions = 9
)

var (
	wholeSum = lazy.Regexp(`^[-+]?` + sumPattern + `$`)
	// numberFirst is turned round, as a rule file's dice begin with a die.
	numberFirst = lazy.Regexp(`^(\d{1,6}) ?\+ ?(\d*[dkw]\d+)$`)
	term        = lazy.Regexp(`([-+]?) ?(` + diePattern + `|\d+)`)

	tooManyDice = &Refusal{
		Code:  diag.Limit,
		Cause: fmt.Sprintf("is past the limit of %d dice of %s sides", limit.Dice, phrase.Number(limit.Sides)),
		Hint:  "write it in words",
	}
)

// ReadDice reads simplified text such as `2d6+1`, `k100`, `d6+d8`, `4dF` or `1k-2`, which is nothing but dice.
func ReadDice(text string) (d Dice, ok bool, refusal *Refusal) {
	if !strings.ContainsAny(text, "dkw") {
		return d, false, nil
	}
	text = numberFirst().ReplaceAllString(text, "$2+$1")
	if !wholeSum().MatchString(text) {
		return d, false, nil
	}
	terms := term().FindAllStringSubmatch(text, -1)
	for i, match := range terms {
		part, ok, refusal := readTerm(match[2])
		if !ok || len(terms) > mostTerms {
			return d, false, refusal
		}
		if match[1] == "-" {
			part.Low, part.High = -part.High, -part.Low
		}
		if i > 0 || match[1] == "-" {
			d.Text += match[1]
		}
		d = Dice{d.Text + part.Text, d.Low + part.Low, d.High + part.High, d.Sideless || part.Sideless}
	}
	return d, true, nil
}

func readTerm(text string) (d Dice, ok bool, refusal *Refusal) {
	if n, err := strconv.Atoi(text); err == nil {
		return Dice{Text: strconv.Itoa(n), Low: n, High: n}, true, nil
	}
	text = strings.Replace(text, "%", "100", 1)
	if strings.ContainsAny(text[len(text)-1:], "dkw") {
		text, d.Sideless = text+"6", true
	}
	parts, ok := scan.SplitDice(text)
	figure := func(digits string, otherwise int) int {
		if n, err := strconv.Atoi(digits); err == nil {
			return n
		}
		return otherwise
	}
	count, sides := figure(parts.Count, 1), figure(parts.Sides, 3)
	if parts.Sides == "00" {
		sides = 100
	}
	kept, isFate := figure(parts.Keep, count), parts.Sides == ""
	switch {
	case !ok, sides < 2, kept < 1, kept > count, isFate && (parts.Explodes || parts.Keep != ""):
		return d, false, nil
	case count > limit.Dice || sides > limit.Sides:
		return d, false, tooManyDice
	case isFate:
		return Dice{Text: fmt.Sprintf("%ddF", count), Low: -count, High: count}, true, nil
	}
	d.Text, d.Low, d.High = fmt.Sprintf("%dd%d", count, sides), kept, kept*sides
	switch {
	case parts.Explodes:
		d.Text, d.High = d.Text+"!", d.High*(1+mostExplosions)
	case parts.KeepLowest:
		d.Text += "kl" + strconv.Itoa(kept)
	case parts.Keep != "":
		d.Text += "kh" + strconv.Itoa(kept)
	}
	return d, true, nil
}

// A Roll is what a header says about dice.
type Roll struct {
	Dice
	Words string // the rest of the header
	// Whole says that nothing in those words changes the roll, as `+ Strength` or `twice` would.
	Whole bool
}

var (
	sumInHeader = lazy.Regexp(`(?:^|[^\pL\d])(` + sumPattern + `)(?:$|[^\pL\d])`)
	selection   = lazy.Regexp(`(\d{1,3})([dkw]\d+)[ ,(]*` +
		`(drop|discard|keep|take|bez|ohne)(?:ing)? (?:the |den )?` +
		`(?:(\d+) )?(low|high|best|worst|nejniž|nejvyš|niedrig|höchst)\pL*(?: (\d+))?(?: die| dice)?\)?`)
	edge      = lazy.Regexp(`\b1?([dkw]\d+)[ ,(]*(?:with |at )?(dis)?advantage\)?`)
	qualifier = lazy.Regexp(`[\d+*×!%÷]|(?:^|\PL)-|-(?:$|\PL)|(?:^|\PL)(?:` +
		`x(?:$|[^\pL:])|(?:plus|minus|times|twice|half|mod|dm|best|worst|bez|ohne|mal|zweimal|` +
		`count|number of|anzahl|počet)(?:$|\PL)|doubl|drop|keep|` +
		`(?:low|high)e|(?:dis)?advantage|re-?roll|explod|modif|bonus|` +
		`krát|dvakrát|nejn|nejv|(?:ne)?výhod|höchst|niedrig|vorteil|nachteil)`)
)

// FindRoll finds the dice in a header such as `Wurf (2W6)` or `4d6, drop the lowest`.
func FindRoll(header string) (roll Roll, ok bool, refusal *Refusal) {
	header = strings.TrimPrefix(Simplify(header), "dice:")
	header = selection().ReplaceAllStringFunc(header, spellSelection)
	header = edge().ReplaceAllStringFunc(header, func(text string) string {
		match := edge().FindStringSubmatch(text)
		return "2" + match[1] + map[string]string{"": "kh1", "dis": "kl1"}[match[2]]
	})
	at := sumInHeader().FindStringSubmatchIndex(header)
	if at == nil {
		return roll, false, nil
	}
	text := header[at[2]:at[3]]
	roll.Dice, ok, refusal = ReadDice(text)
	if text == "d66" || text == "k66" || text == "w66" {
		roll.Dice = D66
	}
	roll.Words = strings.TrimSpace(header[:at[2]] + " " + header[at[3]:])
	roll.Whole = !qualifier().MatchString(roll.Words)
	return roll, ok, refusal
}

// spellSelection writes `4d6 drop lowest` as `4d6kh3`.
func spellSelection(text string) string {
	match := selection().FindStringSubmatch(text)
	count, _ := strconv.Atoi(match[1])
	chosen, err := strconv.Atoi(match[4] + match[6])
	if err != nil {
		chosen = 1
	}
	keepsHighest := strings.Contains("high best nejvyš höchst", match[5])
	if match[3] != "keep" && match[3] != "take" {
		keepsHighest, chosen = !keepsHighest, max(0, count-chosen)
	}
	if keepsHighest {
		return fmt.Sprintf("%d%skh%d", count, match[2], chosen)
	}
	return fmt.Sprintf("%d%skl%d", count, match[2], chosen)
}
