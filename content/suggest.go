package content

import (
	"fmt"
	"strings"

	"realmsmith/internal/typo"
)

// suggest names the choice that a wrong word was probably meant to be, or else lists them all.
func suggest(wrong string, choices []string) string {
	if best := typo.Meant(wrong, choices); best != "" {
		return fmt.Sprintf("did you mean %q?", best)
	}
	return "the choices are " + strings.Join(choices, ", ")
}
