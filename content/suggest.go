package content

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// suggest names the choice that a wrong word was probably meant to be, or else lists them all.
func suggest(wrong string, choices []string) string {
	const likelyTypo = 2
	best, least := "", likelyTypo+1
	for _, choice := range choices {
		if distance := levenshtein.ComputeDistance(strings.ToLower(wrong), strings.ToLower(choice)); distance < least {
			best, least = choice, distance
		}
	}
	if best != "" {
		return fmt.Sprintf("did you mean %q?", best)
	}
	return "the choices are " + strings.Join(choices, ", ")
}
