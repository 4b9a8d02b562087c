package source

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"realmsmith/content/mangos/internal/lexer"
)

// The only settings of the server that change how a dump is read.
const (
	charsetVariable = "@@character_set_client"
	modeVariable    = "@@sql_mode"
)

// charsets are by their names in MySQL. Nil is UTF-8.
var charsets = map[string]encoding.Encoding{
	"utf8": nil, "utf8mb3": nil, "utf8mb4": nil, "ascii": nil, "binary": nil, "default": nil,
	"latin1": charmap.Windows1252, "latin2": charmap.ISO8859_2, "cp1250": charmap.Windows1250, "cp1251": charmap.Windows1251,
	"cp850": charmap.CodePage850, "cp866": charmap.CodePage866, "koi8r": charmap.KOI8R,
}

func variableName(spelled string) string {
	return strings.NewReplacer("@@session.", "@@", "@@local.", "@@").Replace(spelled)
}

// variable gives NULL for the other settings, which dumps only save and restore.
func (d *dump) variable(spelled string) (value any, known bool) {
	value, known = d.variables[variableName(spelled)]
	return value, known || strings.HasPrefix(spelled, "@@")
}

// forgetVariablesIn is for a statement that is not run, and may have set them.
func (d *dump) forgetVariablesIn(tokens []lexer.Token) {
	for _, token := range tokens {
		if token.Kind == lexer.Variable && !strings.HasPrefix(token.Text, "@@") {
			delete(d.variables, token.Text)
		}
	}
}

func (d *dump) set() (notRun error) {
	for more := true; more; more = d.accept(",") {
		err := d.setOne()
		if _, ok := errors.AsType[notRunError](err); ok {
			notRun = err
		} else if err != nil {
			return err
		}
	}
	return notRun
}

func (d *dump) setOne() error {
	d.accept("SESSION", "LOCAL")
	target := d.Next()
	name := variableName(target.Text)
	switch {
	case target.Is("NAMES", "CHARSET"), target.Is("CHARACTER") && d.accept("SET"):
		charset := d.Next().Text
		d.until(",")
		return d.assign(charsetVariable, charset)
	case target.Kind != lexer.Variable:
		name = "@@" + strings.ToLower(name)
	}
	d.accept("=", ":=")
	tokens, setting := d.until(","), strings.HasPrefix(name, "@@")
	switch {
	case setting && name != charsetVariable && name != modeVariable:
		return nil
	case setting && len(tokens) == 1 && tokens[0].Names():
		return d.assign(name, tokens[0].Text)
	}
	value, err := d.evaluate(tokens)
	if err != nil {
		delete(d.variables, name)
		return err
	}
	return d.assign(name, value)
}

func (d *dump) evaluate(tokens []lexer.Token) (value any, err error) {
	expression, err := d.translate(tokens)
	if err != nil {
		return nil, err
	}
	if err := d.db.stage.QueryRowContext(d.db.ctx, "SELECT ("+expression+")").Scan(&value); err != nil {
		return nil, refusal("SET", err)
	}
	return value, nil
}

func (d *dump) assign(name string, value any) error {
	d.variables[name] = value
	switch setting := strings.ToLower(Text(value)); name {
	case modeVariable:
		d.NoBackslashEscapes, d.ANSIQuotes = strings.Contains(setting, "no_backslash_escapes"), strings.Contains(setting, "ansi")
		d.zeroCounts = !strings.Contains(setting, "no_auto_value_on_zero")
	case charsetVariable:
		charset, known := charsets[setting]
		if !known {
			return fmt.Errorf("the character set %.20q is not read; dump with --default-character-set=utf8mb4", setting)
		}
		if d.charset = nil; charset != nil {
			d.charset = charset.NewDecoder()
		}
	}
	return nil
}
