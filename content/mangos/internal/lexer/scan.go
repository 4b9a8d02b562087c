package lexer

import (
	"encoding/hex"
	"errors"
	"fmt"
	"math/big"
	"strings"
)

func isDigit(c int) bool { return c >= '0' && c <= '9' }

func inWord(c int) bool {
	return isDigit(c) || c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' || c == '$' || c >= 0x80
}

var longSymbols = []string{"<=>", "<=", ">=", "<>", "<<", ">>", "!=", ":=", "||", "&&"}

func (l *Lexer) token() Token {
	if !l.skipBlanks() {
		// The server would run it, but a number that has lost its last digits looks like any other.
		l.cutShort("a statement, before its " + l.delimiter)
		return Token{}
	}
	token := l.scan()
	if l.err != nil {
		return Token{}
	}
	return token
}

func (l *Lexer) scan() Token {
	switch c := l.peek(0); {
	case c == int(l.delimiter[0]) && l.skip(l.delimiter):
		return Token{}
	case c == ',' || c == '(' || c == ')':
	case c == '\'' || c == '"' && !l.ANSIQuotes:
		return Token{String, l.quoted(!l.NoBackslashEscapes)}
	case c == '`' || c == '"':
		return Token{Name, l.quoted(false)}
	case c == '@':
		return l.variable()
	case inWord(c) || c == '.' && isDigit(l.peek(1)):
		return l.wordOrNumber()
	case c < ' ':
		l.fail(errors.New("it is not text in UTF-8, or in UTF-16 with a byte-order mark"))
	default:
		for _, symbol := range longSymbols {
			if l.skip(symbol) {
				return Token{Symbol, symbol}
			}
		}
	}
	return Token{Symbol, string([]byte{byte(l.take())})}
}

// escapes keeps the backslash before the wildcards of LIKE. Any other byte stands for itself.
var escapes = map[int]string{'0': "\x00", 'b': "\b", 'n': "\n", 'r': "\r", 't': "\t", 'Z': "\x1a", '%': `\%`, '_': `\_`}

func (l *Lexer) quoted(backslashes bool) string {
	quote := l.take()
	l.text = l.text[:0]
	for {
		c := l.take()
		switch {
		case c == none:
			l.cutShort("quotes")
			return ""
		case c == quote && l.peek(0) != quote:
			return string(l.text)
		case c == quote, c == '\r' && l.peek(0) == '\n':
			c = l.take()
		case c == '\\' && backslashes:
			if c = l.take(); escapes[c] != "" {
				l.text = append(l.text, escapes[c]...)
				continue
			}
		}
		l.text = append(l.text, byte(c))
	}
}

func (l *Lexer) gather(belongs func(c int) bool) {
	for c := l.peek(0); belongs(c) && (c != int(l.delimiter[0]) || !l.at(l.delimiter)); c = l.peek(0) {
		l.text = append(l.text, byte(l.take()))
	}
}

func (l *Lexer) variable() Token {
	l.take()
	if c := l.peek(0); c == '`' || c == '\'' {
		return Token{Variable, "@" + strings.ToLower(l.quoted(false))}
	}
	l.text = append(l.text[:0], '@')
	l.gather(func(c int) bool { return inWord(c) || c == '@' || c == '.' })
	return Token{Variable, strings.ToLower(string(l.text))}
}

func (l *Lexer) wordOrNumber() Token {
	l.text = l.text[:0]
	l.gather(isDigit)
	if l.peek(0) == '.' {
		l.text = append(l.text, byte(l.take()))
		l.gather(isDigit)
	}
	if len(l.text) > 0 && l.peek(0)|0x20 == 'e' {
		if sign := l.peek(1); isDigit(sign) || (sign == '-' || sign == '+') && isDigit(l.peek(2)) {
			l.text = append(l.text, byte(l.take()), byte(l.take()))
			l.gather(isDigit)
		}
	}
	digits := len(l.text)
	if l.gather(inWord); len(l.text) == digits {
		return Token{Number, string(l.text)}
	}
	return l.word(string(l.text))
}

// word also reads the literals that begin as one does.
func (l *Lexer) word(text string) Token {
	switch lower := strings.ToLower(text); {
	case strings.HasPrefix(text, "0x"), strings.HasPrefix(text, "0b"):
		return l.binary(text[1], text[2:])
	case l.peek(0) != '\'':
	case lower == "x", lower == "b":
		return l.binary(lower[0], l.quoted(false))
	case lower == "n":
		return l.scan()
	}
	return Token{Word, text}
}

func (l *Lexer) binary(base byte, digits string) Token {
	const mostBits = 64
	if base == 'x' {
		if bytes, err := hex.DecodeString(strings.Repeat("0", len(digits)%2) + digits); err == nil {
			return Token{Binary, string(bytes)}
		}
	} else if n, ok := new(big.Int).SetString("0"+digits[:min(len(digits), mostBits)], 2); ok && len(digits) <= mostBits {
		return Token{Binary, string(n.FillBytes(make([]byte, (len(digits)+7)/8)))}
	}
	l.fail(fmt.Errorf("%.20q is not a number in its base", digits))
	return Token{}
}
