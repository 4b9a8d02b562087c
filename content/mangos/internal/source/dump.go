package source

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding"

	"realmsmith/content/mangos/internal/lexer"
)

// dump is one file being run, as if by a mysql client of its own.
type dump struct {
	*lexer.Lexer
	db   *Database
	file string
	// line is where the current statement begins.
	line    int
	omitted Omissions
	// touched is set once it has used or defined a table.
	touched bool
	// locked is set between LOCK TABLES and UNLOCK TABLES.
	locked   bool
	database string

	// variables are those whose values are known.
	variables map[string]any
	// charset is nil for UTF-8.
	charset *encoding.Decoder
	// zeroCounts is set while 0 in an AUTO_INCREMENT column stands for the next number.
	zeroCounts bool
}

func newDump(db *Database, file string, contents io.Reader) *dump {
	return &dump{
		Lexer: lexer.New(contents), db: db, file: file, zeroCounts: true,
		variables: map[string]any{charsetVariable: "utf8", modeVariable: ""},
	}
}

// notRunError is for a statement that a server would run and we do not. It changes nothing, and is counted.
type notRunError string

func (e notRunError) Error() string { return string(e) }

type missingTableError string

func (e missingTableError) Error() string {
	return fmt.Sprintf("there is no table %s; add the file with its CREATE TABLE as a source", string(e))
}

func (d *dump) run() error {
	for d.NextStatement() {
		d.line = d.Line()
		err := d.statement()
		if d.Err() != nil {
			break
		}
		if cause, ok := errors.AsType[notRunError](err); ok {
			d.omit("statements not run: "+string(cause), 1)
		} else if err != nil {
			return fmt.Errorf("%s:%d: %w", d.file, d.Line(), err)
		}
		if err := d.db.ctx.Err(); err != nil {
			return err
		}
	}
	if d.Err() != nil {
		return fmt.Errorf("%s:%d: %w", d.file, d.Line(), d.Err())
	}
	if d.locked {
		return fmt.Errorf("%s:%d: %w: it ends before its UNLOCK TABLES", d.file, d.Line(), lexer.ErrCutShort)
	}
	return nil
}

func (d *dump) omit(cause string, count int) {
	d.omitted.add(cause, count, fmt.Sprintf("%s:%d", d.file, d.line))
}

func (d *dump) statement() error {
	first := d.Next()
	verb := strings.ToUpper(first.Text)
	if first.Kind != lexer.Word {
		verb = ""
	}
	switch verb {
	case "INSERT", "REPLACE":
		return d.insert(verb)
	case "UPDATE":
		return d.update()
	case "DELETE":
		return d.delete()
	case "TRUNCATE":
		d.accept("TABLE")
		return d.deleteFrom()
	case "CREATE":
		return d.create()
	case "DROP":
		return d.drop()
	case "ALTER":
		return d.alter()
	case "RENAME":
		return d.renameTables()
	case "SET":
		return d.set()
	case "USE":
		d.database = d.Next().Text
		return d.end()
	case "LOCK", "UNLOCK":
		d.locked = verb == "LOCK"
		return nil
	case "START", "BEGIN", "COMMIT", "SAVEPOINT", "FLUSH", "ANALYZE", "OPTIMIZE", "CHECK", "REPAIR", "SHOW":
		return nil // They change no row.
	case "SELECT", "CALL", "DO", "WITH", "PREPARE", "EXECUTE", "DEALLOCATE":
		d.forgetVariablesIn(d.rest())
		return notRunError(verb)
	case "LOAD", "SOURCE", "ROLLBACK", "GRANT", "REVOKE", "CHANGE":
		return notRunError(verb)
	default:
		return fmt.Errorf("%.40q begins no MySQL statement; expected a dump or a SQLite file", first.Text)
	}
}

// accept takes the next token if it is one of some keywords or symbols.
func (d *dump) accept(texts ...string) bool {
	found := d.Peek().Is(texts...)
	if found {
		d.Next()
	}
	return found
}

func (d *dump) unexpected(wanted string) error {
	if d.Peek().Kind == lexer.End {
		return fmt.Errorf("expected %s before the end of the statement", wanted)
	}
	return fmt.Errorf("expected %s, not %.40q", wanted, d.Peek().Text)
}

func (d *dump) expect(text string) error {
	if !d.accept(text) {
		return d.unexpected(text)
	}
	return nil
}

func (d *dump) end() error {
	if d.Peek().Kind != lexer.End {
		return d.unexpected(d.Delimiter())
	}
	return nil
}

// acceptIf takes IF EXISTS or IF NOT EXISTS.
func (d *dump) acceptIf() bool {
	found := d.accept("IF")
	if found {
		d.accept("NOT")
		d.accept("EXISTS")
	}
	return found
}

// name returns that of a table or a column in lower case, without what qualifies it.
func (d *dump) name() (string, error) {
	for {
		if !d.Peek().Names() {
			return "", d.unexpected("a name")
		}
		if name := d.Next().Text; !d.accept(".") {
			return strings.ToLower(name), nil
		}
	}
}

// table reads the name of one that exists, and readies it to be changed.
func (d *dump) table() (*table, error) {
	name, err := d.name()
	if err != nil {
		return nil, err
	}
	t := d.db.tables[name]
	if t == nil {
		return nil, missingTableError(name)
	}
	d.touched = true
	return t, d.db.own(t)
}

// until takes the tokens before the first of some keywords or symbols that is outside brackets.
func (d *dump) until(stops ...string) (taken []lexer.Token) {
	for depth := 0; d.Peek().Kind != lexer.End && (depth > 0 || !d.Peek().Is(stops...)); {
		token := d.Next()
		if token.Is("(") {
			depth++
		} else if token.Is(")") {
			depth--
		}
		taken = append(taken, token)
	}
	return taken
}

func (d *dump) rest() []lexer.Token { return d.until() }
