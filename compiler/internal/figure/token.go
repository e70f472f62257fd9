package figure

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A token is a numeral, a word, a phrase, or a piece of a compound number.
type token struct {
	text    string
	numeral *numeral
	senses  []sense
	glued   bool // to the token before, in one word
	// Commas and brackets end a clause; full stops, semicolons and line ends also a sentence.
	clause, sentence int
}

func (t token) sense(k kind) (sense, bool) {
	for _, s := range t.senses {
		if s.kind == k {
			return s, true
		}
	}
	return sense{}, false
}

func (t token) is(k kind) bool {
	_, ok := t.sense(k)
	return ok
}

type tokenizer struct {
	*lexicon
	tokens           []token
	clause, sentence int
}

func (l *lexicon) tokenize(numerals []numeral, rest string) []token {
	z := tokenizer{lexicon: l}
	for i := range numerals {
		n := &numerals[i]
		// The signs that touch a numeral are its own.
		if gap := strings.Trim(n.before, "+-− "); gap != "" {
			z.addWords(gap)
		}
		z.add(token{text: n.String(), numeral: n})
	}
	if numerals != nil {
		rest = strings.TrimLeft(rest, "+-−")
	}
	z.addWords(rest)
	return z.tokens
}

func (z *tokenizer) add(t token) {
	t.clause, t.sentence = z.clause, z.sentence
	z.tokens = append(z.tokens, t)
}

func (z *tokenizer) addWords(text string) {
	const usualWords = 32 // as many need no allocation
	written, words := appendWords(make([]string, 0, usualWords), text), make([]string, 0, usualWords)
	for _, word := range written {
		words = append(words, strings.ToLower(word))
	}
	z.tokens = slices.Grow(z.tokens, len(words))
	for i := 0; i < len(words); {
		senses, length := z.lookUp(words[i:])
		switch {
		case endsClause(words[i]):
			z.clause++
			if !strings.Contains(",:()", words[i]) {
				z.sentence++
			}
		case senses != nil:
			z.add(token{text: strings.Join(written[i:i+length], " "), senses: senses})
		default:
			z.addCompound(written[i], words[i])
		}
		i += max(1, length)
	}
}

func endsClause(word string) bool { return strings.Contains(".;!?\n,:()", word) }

// lookUp returns the senses of the longest phrase that the words begin with. A
// whole word goes before a stem, and a long stem before a short one.
func (l *lexicon) lookUp(words []string) (senses []sense, length int) {
	longest := 0
	consider := func(entries []entry) {
		before := longest
		for _, e := range entries {
			taken, ok := follows(e.rest, words[1:])
			if size := 1 + len(e.rest); ok && size > before && size >= longest {
				if size > longest {
					senses = nil
				}
				senses, length, longest = append(senses, e.sense), 1+taken, size
			}
		}
	}
	reach := l.reach(words[0])
	if reach == len(words[0]) {
		consider(l.words[words[0]])
	}
	for end := min(reach, longestWord); end > 1; end-- {
		consider(l.stems[words[0][:end]])
	}
	return senses, length
}

// follows reports whether the words begin with the rest of a phrase, and how many of them it takes up.
func follows(rest, words []string) (taken int, ok bool) {
	const farthest = 12
	for i, want := range rest {
		if want == "…" {
			ahead := words[i:min(len(words), i+farthest)]
			if end := slices.IndexFunc(ahead, endsClause); end >= 0 {
				ahead = ahead[:end]
			}
			return i, slices.Contains(ahead, rest[i+1])
		}
		stem, isStem := strings.CutSuffix(want, "*")
		if i == len(words) || words[i] != want && !(isStem && strings.HasPrefix(words[i], stem)) {
			return 0, false
		}
	}
	return len(rest), true
}

const longestWord = 48 // bytes

// addCompound adds the pieces of a word such as fünfundzwanzig, dvacetistěnka or verzehnfacht.
func (z *tokenizer) addCompound(written, word string) {
	var pieces []token
	if len(word) <= longestWord {
		pieces = z.split(word, true)
	}
	if !slices.ContainsFunc(pieces, isCount) {
		pieces = []token{{senses: z.leadingNumber(word)}}
	}
	if len(pieces) == 2 && pieces[1].is(fractionEnding) {
		pieces = []token{{senses: []sense{{kind: fraction, amount: 1 / max(1, pieces[0].senses[0].amount)}}}}
	}
	pieces[0].text = written
	for i, piece := range pieces {
		piece.glued = i > 0
		z.add(piece)
	}
}

// leadingNumber returns the number that a word such as zweihändig begins with, to answer "two-handed".
func (l *lexicon) leadingNumber(word string) []sense {
	for end := min(l.reach(word), longestWord); end >= 3; end-- {
		for _, e := range l.words[word[:end]] {
			if e.kind == number && e.amount > 1 && len(e.rest) == 0 {
				return []sense{{kind: ordinal, amount: e.amount, firmness: faint}}
			}
		}
	}
	return nil
}

func isCount(t token) bool { return t.is(number) || t.is(group) || t.is(fraction) || t.is(article) }

// split cuts a word into a prefix, numbers and joiners, and one last piece that says what they count.
func (l *lexicon) split(word string, atStart bool) []token {
	if !atStart {
		senses, _ := l.lookUp([]string{word})
		if last := (token{senses: senses}); slices.ContainsFunc(lastPieces, last.is) {
			return []token{last}
		}
	}
	for end := min(l.reach(word), len(word)-1); end > 0; end-- {
		if !utf8.RuneStart(word[end]) || l.words[word[:end]] == nil {
			continue
		}
		senses, _ := l.lookUp([]string{word[:end]})
		piece := token{senses: senses}
		if isCount(piece) || atStart && piece.is(prefix) || !atStart && piece.is(joiner) {
			if rest := l.split(word[end:], false); rest != nil {
				return append([]token{piece}, rest...)
			}
		}
	}
	return nil
}

var lastPieces = []kind{
	number, group, ordinal, fraction, andHalf, timesBy, sided, unitWord, ordinalEnding, fractionEnding,
}
