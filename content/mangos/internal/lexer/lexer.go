package lexer

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrCutShort reports a script that ends where it cannot.
var ErrCutShort = errors.New("the file is cut short")

// Lexer reads one script. After an error, it gives only [End].
type Lexer struct {
	// NoBackslashEscapes and ANSIQuotes are the SQL modes of those names.
	NoBackslashEscapes, ANSIQuotes bool

	in        *bufio.Reader
	line      int
	delimiter string
	// current is the statement's next token.
	current Token
	// conditional is set within /*! */, whose contents the server runs.
	conditional bool
	// lineCommand is set if the current token is all of its statement.
	lineCommand bool
	text        []byte
	err         error
}

// New reads UTF-8 or, after a byte-order mark, UTF-16.
func New(script io.Reader) *Lexer {
	const bufferSize = 64 << 10
	text := transform.NewReader(script, unicode.BOMOverride(transform.Nop))
	return &Lexer{in: bufio.NewReaderSize(text, bufferSize), line: 1, delimiter: ";"}
}

// Err returns why the script could not be read to its end.
func (l *Lexer) Err() error { return l.err }

// Line is the line that the lexer has come to, from 1.
func (l *Lexer) Line() int { return l.line }

// Delimiter is what ends a statement at present.
func (l *Lexer) Delimiter() string { return l.delimiter }

// Peek returns the statement's next token without taking it.
func (l *Lexer) Peek() Token { return l.current }

// Next takes the statement's next token.
func (l *Lexer) Next() Token {
	taken := l.current
	if l.lineCommand {
		l.current, l.lineCommand = Token{}, false
	} else if taken.Kind != End {
		l.current = l.token()
	}
	return taken
}

// NextStatement passes over the rest of a statement, and reports whether there is another.
func (l *Lexer) NextStatement() bool {
	for l.current.Kind != End {
		l.Next()
	}
	for l.current.Kind == End && l.skipBlanks() {
		// The client's own commands end with their line.
		switch l.current = l.token(); {
		case l.current.Is("DELIMITER"):
			l.current = Token{}
			l.setDelimiter(strings.Fields(l.restOfLine()))
		case l.current.Is("SOURCE"):
			l.restOfLine()
			l.lineCommand = true
		}
	}
	return l.current.Kind != End
}

func (l *Lexer) setDelimiter(words []string) {
	const longest = 15
	if len(words) == 0 || len(words[0]) > longest {
		l.fail(errors.New("DELIMITER is not followed by a delimiter"))
		return
	}
	l.delimiter = words[0]
}

func (l *Lexer) fail(err error) {
	if l.err == nil {
		l.err = err
	}
}

func (l *Lexer) cutShort(within string) {
	l.fail(fmt.Errorf("%w: it ends within %s", ErrCutShort, within))
}

// none stands for a byte past the end.
const none = -1

func (l *Lexer) peek(ahead int) int {
	buffered, err := l.in.Peek(ahead + 1)
	if err != nil {
		l.readFailed(err)
		return none
	}
	return int(buffered[ahead])
}

func (l *Lexer) take() int {
	c, err := l.in.ReadByte()
	if err != nil {
		l.readFailed(err)
		return none
	}
	if c == '\n' {
		l.line++
	}
	return int(c)
}

func (l *Lexer) readFailed(err error) {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		l.cutShort("its compressed data")
	} else if !errors.Is(err, io.EOF) {
		l.fail(err)
	}
}

func (l *Lexer) at(text string) bool {
	for i := range len(text) {
		if l.peek(i) != int(text[i]) {
			return false
		}
	}
	return true
}

func (l *Lexer) skip(text string) bool {
	found := l.at(text)
	if found {
		_, _ = l.in.Discard(len(text)) // They are buffered.
	}
	return found
}

func (l *Lexer) restOfLine() string {
	l.text = l.text[:0]
	for c := l.take(); c != '\n' && c != '\r' && c != none; c = l.take() {
		l.text = append(l.text, byte(c))
	}
	return string(l.text)
}

// skipBlanks passes over spaces and comments, and reports whether anything follows.
func (l *Lexer) skipBlanks() bool {
	for l.err == nil {
		switch c := l.peek(0); {
		case c == none:
			return false
		case c == ' ' || c >= '\t' && c <= '\r':
			l.take()
		case c == '#' || c == '-' && l.at("--") && (l.peek(2) <= ' ' || l.current.Kind == End):
			l.restOfLine()
		case c == '/' && l.skip("/*"):
			l.comment()
		case c == '*' && l.conditional && l.skip("*/"):
			l.conditional = false
		case c == int(byteOrderMark[0]) && l.skip(byteOrderMark):
		default:
			return true
		}
	}
	return false
}

// byteOrderMark is found in the middle of files that were joined end to end.
const byteOrderMark = "\uFEFF"

func (l *Lexer) comment() {
	// MariaDB's dumps address the client with a version that no server has.
	if (l.skip("!") || l.skip("M!")) && !l.at("999999") {
		for isDigit(l.peek(0)) {
			l.take()
		}
		l.conditional = true
		return
	}
	for !l.skip("*/") {
		if l.take() == none {
			l.cutShort("a comment")
			return
		}
	}
}
