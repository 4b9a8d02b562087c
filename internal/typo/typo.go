// Package typo guesses what a mistyped word was meant to be.
package typo

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

const mostEdits = 2

// Meant returns the choice that a word is a typo of, in any letter case, or "".
func Meant(word string, choices []string) string {
	best, least := "", mostEdits+1
	for _, choice := range choices {
		if distance := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(choice)); distance < least {
			best, least = choice, distance
		}
	}
	return best
}
