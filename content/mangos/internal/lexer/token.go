// Package lexer splits a MySQL script into statements and tokens as the mysql client and its
// server do between them. It streams, so a statement may be of any length.
package lexer

import "strings"

// Kind is what sort of thing a token is.
type Kind uint8

// The kinds of token.
const (
	// End follows a statement's last token, and repeats until [Lexer.NextStatement].
	End Kind = iota
	// Word is a keyword or a bare name.
	Word
	// Name is a quoted name.
	Name
	// String has its escapes undone.
	String
	Number
	// Binary is a literal in hexadecimal digits or bits. Its text is its bytes.
	Binary
	// Variable includes its @ or @@, and is in lower case.
	Variable
	Symbol
)

// Token is one piece of a statement.
type Token struct {
	Kind Kind
	Text string
}

// Is reports whether the token is any of some keywords, in whatever letter case, or symbols.
func (t Token) Is(texts ...string) bool {
	if t.Kind != Word && t.Kind != Symbol {
		return false
	}
	for _, text := range texts {
		if strings.EqualFold(t.Text, text) {
			return true
		}
	}
	return false
}

// Names reports whether the token can name a table or a column.
func (t Token) Names() bool { return t.Kind == Word || t.Kind == Name }
