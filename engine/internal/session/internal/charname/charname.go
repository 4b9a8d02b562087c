// Package charname decides what a character may be called.
package charname

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"realmsmith/netcore/msg"
)

const shortest, longest = 2, 12

// latin ends with the accented letters. Unicode's own table goes on to look-alikes such as full-width letters.
var latin = &unicode.RangeTable{R16: []unicode.Range16{{Lo: 'A', Hi: 'z', Stride: 1}, {Lo: 'À', Hi: 'ž', Stride: 1}}}

// alphabets are those that the client's editions can draw. A name keeps to one, so none can pose as another.
var alphabets = [][]*unicode.RangeTable{{latin}, {unicode.Cyrillic}, {unicode.Han, unicode.Hangul}}

// Check returns a name as it is stored, with one capital, and CharNameSuccess or the rule that it breaks.
func Check(typed string) (string, msg.WorldResult) {
	name := []rune(strings.ToLower(norm.NFC.String(typed)))
	switch {
	case len(name) == 0:
		return "", msg.WorldResultCharNameNoName
	case len(name) < shortest:
		return "", msg.WorldResultCharNameTooShort
	case len(name) > longest:
		return "", msg.WorldResultCharNameTooLong
	case !allIn(name, unicode.Letter):
		return "", msg.WorldResultCharNameOnlyLetters
	case !slices.ContainsFunc(alphabets, func(alphabet []*unicode.RangeTable) bool { return allIn(name, alphabet...) }):
		return "", msg.WorldResultCharNameMixedLanguages
	case hasTriple(name):
		return "", msg.WorldResultCharNameThreeConsecutive
	}
	name[0] = unicode.ToUpper(name[0])
	return string(name), msg.WorldResultCharNameSuccess
}

func allIn(name []rune, tables ...*unicode.RangeTable) bool {
	return !slices.ContainsFunc(name, func(r rune) bool { return !unicode.In(r, tables...) })
}

func hasTriple(name []rune) bool {
	for i := 2; i < len(name); i++ {
		if name[i-2] == name[i-1] && name[i-1] == name[i] {
			return true
		}
	}
	return false
}
