package content

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"realmsmith/content/internal/tomlfile"
)

// Advice says what to do about a reference that leads to no row. It follows "there is no creature X", so it begins
// with a semicolon.
func (c *Catalog) Advice(kind Kind, ref string) string {
	switch nearest := c.nearestKey(kind, ref); {
	case isNumber(ref) && !c.Imported():
		return "; without an import there are only the rows that packs define"
	case nearest != "" && !isNumber(ref):
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return fmt.Sprintf("; look for it with: realmsmith content search %s TEXT", kind)
}

// nearestKey returns the "pack:name" that a wrong one was probably meant to be: a typo away, or in another pack.
func (c *Catalog) nearestKey(kind Kind, wrong string) string {
	const likelyTypo = 2
	wrong = strings.ToLower(wrong)
	best, least := "", likelyTypo+1
	for known := range c.names {
		if known.kind != kind {
			continue
		}
		key := strings.ToLower(known.key)
		distance := min(levenshtein.ComputeDistance(wrong, key), 1+levenshtein.ComputeDistance(withoutPack(wrong), withoutPack(key)))
		if distance < least || distance == least && known.key < best {
			best, least = known.key, distance
		}
	}
	return best
}

// unknownKeys reports them all, so that one save can mend them all.
func unknownKeys(given map[string]any, fields []Field, at tomlfile.Spot) error {
	var errs []error
	for _, key := range sortedKeys(given) {
		if !slices.ContainsFunc(fields, func(f Field) bool { return f.TOMLKey == key }) {
			errs = append(errs, at.In(key).Errorf("unknown key; %s", suggest(key, tomlKeys(fields))))
		}
	}
	return errors.Join(errs...)
}

func withoutPack(key string) string { return key[strings.IndexByte(key, ':')+1:] }
