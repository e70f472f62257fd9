package main

import (
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// thousandsMarks says which of the languages with a decimal comma put a point between thousands, and which of their
// regions differ. It asks x/text here, so that rulec itself need not be built with those packages.
func thousandsMarks(decimalMarks map[string]string) map[string]string {
	markOf := func(tag string) string {
		if strings.Contains(message.NewPrinter(language.Make(tag)).Sprint(number.Decimal(1234567)), ".") {
			return "point"
		}
		return "space"
	}
	byTag := map[string]string{}
	for tag, decimal := range decimalMarks {
		if decimal != "," {
			continue
		}
		mark := markOf(tag)
		if mark == "point" {
			byTag[tag] = mark
		}
		if strings.Contains(tag, "-") {
			continue
		}
		for _, region := range language.Supported.Regions() {
			regional := tag + "-" + region.String()
			if region.Canonicalize() == region && markOf(regional) != mark && decimalMarks[regional] != "." {
				byTag[regional] = markOf(regional)
			}
		}
	}
	return byTag
}
