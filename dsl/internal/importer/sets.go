package importer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var itemSeparator = lazy.Regexp(`[,;] ?`)

// listsOf returns the items of each cell, if the cells are lists of names that share some or have three.
func listsOf(c *column) [][]string {
	const mostMembers = 64
	lists := make([][]string, len(c.cells))
	firstSeenIn, areLists := map[string]string{}, false
	for i, cell := range c.cells {
		if isBlank(cell.Text) || strings.EqualFold(cell.Text, "none") {
			continue
		}
		lists[i] = itemSeparator().Split(strings.TrimSuffix(cell.Text, ","), -1)
		for _, item := range lists[i] {
			isCut := strings.Count(item, "(") != strings.Count(item, ")")
			if !isName(item) || printed.HasDigit(item) || isCut || joinsItems().MatchString(item) {
				return nil
			}
			item, list := strings.ToLower(item), strings.ToLower(cell.Text)
			firstSeenIn[item] = cmp.Or(firstSeenIn[item], list)
			areLists = areLists || firstSeenIn[item] != list || len(lists[i]) > 2
		}
	}
	if !areLists || areInverted(lists) || areSequences(lists) || len(firstSeenIn) > mostMembers {
		return nil
	}
	return lists
}

// areInverted reports whether lists could be names such as `Bee, giant`: with a capital, and a second part
// that never stands alone. Longer ones must all begin alike, as in `Shield, light, steel`.
func areInverted(lists [][]string) bool {
	alone, starts := map[string]bool{}, map[string]int{}
	for _, list := range lists {
		if len(list) == 1 {
			alone[strings.ToLower(list[0])] = true
		} else if len(list) > 1 {
			starts[list[0]]++
		}
	}
	return !slices.ContainsFunc(lists, func(list []string) bool {
		if len(list) < 2 {
			return false
		}
		isOneKind := len(starts) == 1 && starts[list[0]] > 2 && list[1] == strings.ToLower(list[1])
		return len(list) > 2 && !isOneKind || alone[strings.ToLower(list[1])] || list[0] == strings.ToLower(list[0])
	})
}

// areSequences reports whether a set would lose something: an item that comes twice, or the order that tells two
// lists apart.
func areSequences(lists [][]string) bool {
	orders := map[string]string{}
	for _, list := range lists {
		order := strings.ToLower(strings.Join(list, ","))
		items := strings.Split(order, ",")
		slices.Sort(items)
		set := strings.Join(items, ",")
		orders[set] = cmp.Or(orders[set], order)
		if orders[set] != order || len(slices.Compact(items)) < len(list) {
			return true
		}
	}
	return false
}

// joinsItems finds the words that make a sentence or a choice of a list.
var joinsItems = lazy.Regexp(`(?i)^(?:and|but|then|a|ale|und|aber) |(?:^| )(?:or|nebo|oder) |^(?:etc|atd|usw)\b`)

func (im *importer) writeSets(t *table, c *column, lists [][]string) {
	nameOf := im.openEnum(t, c)
	for i, list := range lists {
		var names []string
		for _, item := range list {
			names = append(names, nameOf(item))
		}
		c.written[i] = "[" + strings.Join(names, ", ") + "]"
	}
	c.typ = "set of " + c.enum
	const format = "%s holds lists, and is a set of the enum %s, with %s; `--text %s` keeps the column as printed"
	im.assume(format, c.called(), c.enum, phrase.Count(len(c.members), "member"), c.letter)
}
