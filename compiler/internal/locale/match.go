package locale

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
)

// A pairing gives a text its entry.
type pairing struct {
	entry *po.Entry
	// sure says that the entry was made for this very text. Otherwise it is
	// only a start for the translator, and is never shown.
	sure bool
}

// match finds each text's entry, by these steps in turn:
//
//  1. the same key and the same words;
//  2. the same words under a key that a rename or an edited row explains;
//  3. the same key and the same words in an obsolete entry;
//  4. the same key with other words: stale;
//  5. the same words in an entry that nothing else claims: a suggestion.
//
// Words come before keys so that a translation follows its text when two rows
// swap their notes. Texts that are merely alike are never paired.
func match(texts []*model.Text, entries []*po.Entry) map[*model.Text]pairing {
	m := matcher{
		texts:  texts,
		pairs:  make(map[*model.Text]pairing, len(texts)),
		taken:  make(map[*po.Entry]bool, len(entries)),
		owners: map[string]bool{},
	}
	var live, obsolete []*po.Entry
	for _, e := range entries {
		switch {
		case e.Plural != "": // gettext's own plurals are no entries of ours
		case e.Obsolete:
			obsolete = append(obsolete, e)
		default:
			live = append(live, e)
		}
	}
	for _, t := range texts {
		owner, _ := splitKey(t.Key)
		m.owners[owner] = true
	}
	m.pairBy(live, keyAndWords, m.pairFirst(true))
	moved := slices.DeleteFunc(slices.Clone(live), func(e *po.Entry) bool { return m.taken[e] || !holdsWork(e) })
	for _, signature := range []signature{wordsAndTail, wordsAndOwner, wordsAndShape} {
		m.pairBy(moved, signature, m.pairRenamed)
	}
	m.pairBy(obsolete, keyAndWords, m.pairFirst(true))
	m.pairBy(live, keyAlone, m.pairFirst(false))
	m.pairBy(obsolete, keyAlone, m.pairFirst(false))
	m.pairBy(live, sharedKey, m.pairSole)
	spare := slices.DeleteFunc(slices.Concat(live, obsolete), func(e *po.Entry) bool { return !e.Translated() })
	m.pairBy(spare, wordsAlone, m.suggest)
	return m.pairs
}

// holdsWork reports whether anything in an entry came from a translator.
func holdsWork(e *po.Entry) bool { return e.Translated() || len(e.Comments) > 0 }

type matcher struct {
	texts  []*model.Text // still without an entry
	pairs  map[*model.Text]pairing
	taken  map[*po.Entry]bool
	owners map[string]bool // the declarations that have texts now
}

// A signature is what a text and an entry must share in one step.
type signature func(key, words string) [2]string

func keyAndWords(key, words string) [2]string { return [2]string{key, words} }
func keyAlone(key, _ string) [2]string        { return [2]string{key} }
func wordsAlone(_, words string) [2]string    { return [2]string{words} }

// sharedKey leaves out the checksum that tells apart the texts of one rule, which changes with their words.
func sharedKey(key, _ string) [2]string {
	key, _, _ = strings.Cut(key, "~")
	return [2]string{key}
}

func wordsAndTail(key, words string) [2]string {
	_, tail := splitKey(key)
	return [2]string{tail, words}
}

func wordsAndOwner(key, words string) [2]string {
	owner, _ := splitKey(key)
	return [2]string{owner + shapeOf(key), words}
}

func wordsAndShape(key, words string) [2]string { return [2]string{shapeOf(key), words} }

// splitKey cuts a key after the name of its declaration: `Location` and `.neck`.
func splitKey(key string) (owner, tail string) {
	if at := strings.IndexAny(key, ".["); at >= 0 {
		return key[:at], key[at:]
	}
	return key[strings.LastIndexByte(key, ' ')+1:], "" // `section hits`, where a table is called hits too
}

// shapeOf tells the keys of declarations, of their parts and of rows apart.
func shapeOf(key string) string {
	_, tail := splitKey(key)
	return tail[:min(1, len(tail))]
}

// pairBy hands each group of free texts and free entries with one signature to pair.
func (m *matcher) pairBy(entries []*po.Entry, of signature, pair func([]*model.Text, []*po.Entry)) {
	if len(m.texts) == 0 {
		return
	}
	free := map[[2]string][]*po.Entry{}
	for _, e := range entries {
		if !m.taken[e] {
			s := of(e.Context, e.ID)
			free[s] = append(free[s], e)
		}
	}
	if len(free) == 0 {
		return
	}
	groups := make(map[[2]string][]*model.Text, min(len(free), len(m.texts)))
	for _, t := range m.texts {
		if s := of(t.Key, t.Source); free[s] != nil {
			groups[s] = append(groups[s], t)
		}
	}
	for s, texts := range groups { // in any order: no two groups share a text or an entry
		pair(texts, free[s])
	}
	var rest []*model.Text
	for _, t := range m.texts {
		if m.pairs[t].entry == nil {
			rest = append(rest, t)
		}
	}
	m.texts = rest
}

func (m *matcher) pair(t *model.Text, e *po.Entry, sure bool) {
	m.pairs[t], m.taken[e] = pairing{e, sure}, true
}

// pairFirst serves the steps that go by the key, where a group has one text.
func (m *matcher) pairFirst(sure bool) func([]*model.Text, []*po.Entry) {
	return func(texts []*model.Text, entries []*po.Entry) {
		m.pair(texts[0], entries[max(0, slices.IndexFunc(entries, (*po.Entry).Translated))], sure)
	}
}

func (m *matcher) pairSole(texts []*model.Text, entries []*po.Entry) {
	if len(texts) == 1 && len(entries) == 1 {
		m.pair(texts[0], entries[0], false)
	}
}

// pairRenamed pairs a group only where it cannot matter who gets which entry,
// and no entry leaves a declaration that is still there.
func (m *matcher) pairRenamed(texts []*model.Text, entries []*po.Entry) {
	if len(texts) > len(entries) {
		return
	}
	for i, e := range entries {
		if e.Context == "" || e.Translation() != entries[0].Translation() {
			return
		}
		if i < len(texts) {
			from, _ := splitKey(e.Context)
			if to, _ := splitKey(texts[i].Key); from != to && m.owners[from] {
				return
			}
		}
	}
	for i, t := range texts {
		m.pair(t, entries[i], true)
	}
}

func (m *matcher) suggest(texts []*model.Text, entries []*po.Entry) {
	for i, t := range texts {
		m.pair(t, entries[min(i, len(entries)-1)], false)
	}
}
