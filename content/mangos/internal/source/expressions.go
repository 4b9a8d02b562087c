package source

import (
	"fmt"
	"slices"
	"strings"

	"realmsmith/content/mangos/internal/lexer"
)

// symbols has SQLite's spelling of those that mean the same there. Its own / would drop the fraction.
var symbols = map[string]string{
	"(": "(", ")": ")", ",": ",", ".": ".", "+": "+", "-": "-", "*": "*", "/": "* 1.0 /", "%": "%",
	"&": "&", "|": "|", "~": "~", "<<": "<<", ">>": ">>", "&&": "AND", "||": "OR",
	"=": "=", "<=>": "IS", "<>": "<>", "!=": "<>", "<": "<", "<=": "<=", ">": ">", ">=": ">=",
}

// beforeBracket are the keywords that a bracket may follow, and the functions that SQLite shares with MySQL.
var beforeBracket = strings.Fields(`AND OR NOT IN EXISTS BETWEEN WHERE ON USING FROM JOIN SELECT UNION ALL DISTINCT BY HAVING
	CASE WHEN THEN ELSE COUNT MIN MAX SUM ABS ROUND COALESCE IFNULL NULLIF IF REPLACE`)

// bitPrecedence is MySQL's. In SQLite these all bind alike.
var bitPrecedence = map[string]int{"|": 1, "&": 2, "<<": 3, ">>": 3}

// translate writes tokens in SQLite's SQL, and refuses what would mean something else there.
func (d *dump) translate(tokens []lexer.Token) (string, error) {
	if mixesBitOperators(tokens) {
		return "", notRunError("bit operators of different kinds without brackets")
	}
	parts := make([]string, len(tokens))
	for i, token := range tokens {
		var next lexer.Token
		if i+1 < len(tokens) {
			next = tokens[i+1]
		}
		var err error
		if parts[i], err = d.translateToken(token, next); err != nil {
			return "", err
		}
		if i > 0 && tokens[i-1].Is("LIKE") {
			parts[i] += ` ESCAPE '\'`
		}
	}
	return strings.Join(parts, " "), nil
}

func (d *dump) translateToken(token, next lexer.Token) (string, error) {
	switch token.Kind {
	case lexer.Number:
		return numberLiteral(token.Text), nil
	case lexer.Binary:
		return bytesAsNumber(token.Text), nil
	case lexer.String:
		if next.Kind == lexer.String {
			return "", notRunError("strings side by side")
		}
		return d.stringLiteral(token.Text)
	case lexer.Variable:
		value, known := d.variable(token.Text)
		if !known {
			return "", notRunError("a variable whose value is not known")
		}
		return "(" + literal(value) + ")", nil
	case lexer.Symbol:
		if symbols[token.Text] == "" {
			return "", notRunError("the operator " + token.Text)
		}
		return symbols[token.Text], nil
	default:
		return d.translateWord(token, next)
	}
}

func (d *dump) translateWord(word, next lexer.Token) (string, error) {
	if t := d.db.tables[strings.ToLower(word.Text)]; t != nil {
		if err := d.db.own(t); err != nil {
			return "", err
		}
	}
	switch {
	case next.Is("(") && !word.Is(beforeBracket...):
		return "", notRunError("the function " + strings.ToUpper(word.Text))
	case word.Is("WITH", "RETURNING", "CURRENT_TIMESTAMP", "CURRENT_DATE", "CURRENT_TIME"):
		return "", notRunError(strings.ToUpper(word.Text))
	case word.Kind == lexer.Name:
		return quote(word.Text), nil
	default:
		return word.Text, nil
	}
}

func (d *dump) stringLiteral(bytes string) (string, error) {
	if d.charset == nil {
		return textLiteral(bytes), nil
	}
	decoded, err := d.charset.String(bytes)
	return textLiteral(decoded), err
}

// mixesBitOperators reports whether one comes after another that MySQL would apply later.
func mixesBitOperators(tokens []lexer.Token) bool {
	loosest := []int{0} // By depth of brackets; 0 is none so far.
	for _, token := range tokens {
		depth := len(loosest) - 1
		switch precedence := bitPrecedence[token.Text]; {
		case token.Is("("):
			loosest = append(loosest, 0)
		case token.Is(")") && depth > 0:
			loosest = loosest[:depth]
		case token.Is(",", "=", "<>", "!=", "<", ">", "AND", "OR", "WHERE"):
			loosest[depth] = 0
		case token.Kind != lexer.Symbol || precedence == 0:
		case loosest[depth] != 0 && precedence > loosest[depth]:
			return true
		default:
			loosest[depth] = precedence
		}
	}
	return false
}

// value translates what is assigned to a column, on which the meaning of some literals depends.
func (d *dump) value(tokens []lexer.Token, c column) (string, error) {
	if len(tokens) == 2 && tokens[0].Is("_binary", "_utf8", "_utf8mb3", "_utf8mb4") {
		tokens = []lexer.Token{{Kind: lexer.Binary, Text: tokens[1].Text}}
	}
	switch {
	case len(tokens) == 0:
		return "", d.unexpected("a value")
	case len(tokens) > 1:
		return d.translate(tokens)
	}
	switch only := tokens[0]; {
	case c.counts && d.zeroCounts && only.Text == "0":
		return "NULL", nil
	case only.Kind == lexer.Binary && !c.affinity.numeric(), only.Kind == lexer.String && c.affinity == blob:
		return textLiteral(only.Text), nil
	case only.Kind == lexer.String && c.affinity == integer && only.Text != "" && strings.Trim(only.Text, "0123456789") == "":
		return numberLiteral(only.Text), nil
	case only.Is("DEFAULT") && c.fallback == "":
		return "NULL", nil
	case only.Is("DEFAULT"):
		return c.fallback, nil
	default:
		return d.translateToken(only, lexer.Token{})
	}
}

// assignments translates the list that follows SET in an UPDATE.
func (d *dump) assignments(t *table) (string, error) {
	var assigned, parts []string
	for more := true; more; more = d.accept(",") {
		c, err := d.column(t)
		if err != nil {
			return "", err
		}
		if err := d.expect("="); err != nil {
			return "", err
		}
		tokens := d.until(",", "WHERE", "ORDER", "LIMIT")
		if len(tokens) == 4 && tokens[0].Is("VALUES", "VALUE") && tokens[1].Is("(") {
			parts = append(parts, quote(c.name)+" = excluded."+quote(tokens[2].Text))
			continue
		}
		// MySQL would use the column's new value, and SQLite its old one.
		if slices.ContainsFunc(tokens, func(t lexer.Token) bool { return t.Names() && slices.Contains(assigned, strings.ToLower(t.Text)) }) {
			return "", notRunError("an assignment that uses an earlier one")
		}
		c.counts = false
		value, err := d.value(tokens, c)
		if err != nil {
			return "", err
		}
		assigned, parts = append(assigned, c.name), append(parts, quote(c.name)+" = "+value)
	}
	return strings.Join(parts, ", "), nil
}

func (d *dump) column(t *table) (column, error) {
	name, err := d.name()
	if err != nil {
		return column{}, err
	}
	if i := t.position(name); i >= 0 {
		return t.columns[i], nil
	}
	return column{}, fmt.Errorf("%s has no column %s; is its schema of another version?", t.name, name)
}
