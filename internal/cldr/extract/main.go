// Extract prints data.txt, given the folders of the npm packages cldr-core and cldr-numbers-full:
//
//	go run ./internal/cldr/extract CORE NUMBERS > data.new && mv data.new internal/cldr/data.txt
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/internal/cldr"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: extract CORE NUMBERS")
	}
	core, numbers := os.Args[1], os.Args[2]
	version := read[struct{ Version string }](core, "package.json").Version
	fmt.Printf("# From the Unicode CLDR %s, © Unicode, Inc.; see LICENSE. Made by extract/: do not edit.\n", version)
	printByValue("plural", plurals(core))
	printByValue("decimal", marks(numbers))
	printByValue("thousands", thousandsMarks(marks(numbers)))
}

func read[T any](path ...string) (value T) {
	data, err := os.ReadFile(filepath.Join(path...))
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// plainNumbers rewrites a condition for numbers that have no exponent and no trailing zeros.
var plainNumbers = strings.NewReplacer("e = 0 and ", "", " or e != 0..5", "", "t ", "f ")

func plurals(core string) map[string]string {
	type file struct {
		Supplemental struct {
			Rules map[string]map[string]string `json:"plurals-type-cardinal"`
		}
	}
	byTag := map[string]string{}
	for tag, rules := range read[file](core, "supplemental", "plurals.json").Supplemental.Rules {
		var cases []string
		for _, category := range cldr.Categories {
			condition, _, _ := strings.Cut(rules["pluralRule-count-"+string(category)], "@")
			if condition := plainNumbers.Replace(strings.TrimSpace(condition)); condition != "" {
				cases = append(cases, string(category)+": "+condition)
			}
		}
		if cases != nil {
			byTag[tag] = strings.Join(cases, "; ")
		}
	}
	return byTag
}

// marks returns the decimal marks that differ from that of the next shorter tag, or else from a point.
func marks(numbers string) map[string]string {
	type file struct {
		Main map[string]struct {
			Numbers struct {
				Latin struct{ Decimal string } `json:"symbols-numberSystem-latn"`
			}
		}
	}
	folders, err := os.ReadDir(filepath.Join(numbers, "main"))
	if err != nil {
		log.Fatal(err)
	}
	isComma, byTag := map[string]bool{}, map[string]string{}
	for _, folder := range folders { // sorted, so that a shorter tag comes first
		tag := folder.Name()
		isComma[tag] = read[file](numbers, "main", tag, "numbers.json").Main[tag].Numbers.Latin.Decimal == ","
		switch inherited := isComma[tag[:max(0, strings.LastIndex(tag, "-"))]]; {
		case isComma[tag] && !inherited:
			byTag[tag] = ","
		case !isComma[tag] && inherited:
			byTag[tag] = "."
		}
	}
	return byTag
}

func printByValue(kind string, byTag map[string]string) {
	byValue := map[string][]string{}
	for tag, value := range byTag {
		byValue[value] = append(byValue[value], tag)
	}
	var lines []string
	for value, tags := range byValue {
		slices.Sort(tags)
		lines = append(lines, kind+"\t"+strings.Join(tags, " ")+"\t"+value)
	}
	slices.Sort(lines)
	fmt.Println(strings.Join(lines, "\n"))
}
