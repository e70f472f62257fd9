package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^```.*?^```$")
	codeSpan    = regexp.MustCompile("`[^`\n]*`")
	linkTarget  = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	headingLine = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

// TestLinks wants each link between the pages to lead to a file, and to a heading where it names one.
func TestLinks(t *testing.T) {
	for _, page := range manualPages(t) {
		for _, link := range linkTarget.FindAllStringSubmatch(codeSpan.ReplaceAllString(proseOf(t, page), ""), -1) {
			if strings.Contains(link[1], "://") {
				continue
			}
			file, anchor, _ := strings.Cut(link[1], "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %s leads to no file", page, link[1])
			} else if anchor != "" && !slices.Contains(anchorsOf(proseOf(t, target)), anchor) {
				t.Errorf("%s: %s leads to no heading", page, link[1])
			}
		}
	}
}

func proseOf(t *testing.T, page string) string {
	t.Helper()
	return fencedBlock.ReplaceAllString(readFile(t, page), "")
}

// anchorsOf spells the headings' anchors as GitHub does.
func anchorsOf(prose string) []string {
	var anchors []string
	for _, heading := range headingLine.FindAllStringSubmatch(prose, -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}
