// Package docs holds the manual, and the test of its links.
package docs

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	fenced      = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	inlineCode  = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func prose(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return fenced.ReplaceAllString(string(text), "")
}

// anchors are those that GitHub makes of a page's headings.
func anchors(text string) (all []string) {
	seen := map[string]int{}
	for _, match := range heading.FindAllStringSubmatch(text, -1) {
		anchor := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-")
		if seen[anchor]++; seen[anchor] > 1 {
			anchor += "-" + strconv.Itoa(seen[anchor]-1)
		}
		all = append(all, anchor)
	}
	return all
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for _, pattern := range []string{"../README.md", "*.md", "*/*.md", "../scripts/examples/*/README.md"} {
		pages, _ := filepath.Glob(pattern)
		if len(pages) == 0 {
			t.Errorf("no page is at %s", pattern)
		}
		for _, page := range pages {
			for _, match := range link.FindAllStringSubmatch(inlineCode.ReplaceAllString(prose(t, page), ""), -1) {
				if !resolves(t, page, match[1]) {
					t.Errorf("%s: %s leads nowhere", page, match[1])
				}
			}
		}
	}
}

func resolves(t *testing.T, page, target string) bool {
	t.Helper()
	address, err := url.Parse(target)
	if err != nil || address.IsAbs() {
		return err == nil
	}
	if address.Path != "" {
		page = filepath.Join(filepath.Dir(page), address.Path)
	}
	if _, err := os.Stat(page); err != nil {
		return false
	}
	return address.Fragment == "" || slices.Contains(anchors(prose(t, page)), address.Fragment)
}
