package source

import (
	"encoding/hex"
	"strconv"
	"strings"
	"unicode/utf8"
)

// literal writes a driver's value in SQLite's SQL.
func literal(value any) string {
	switch value := value.(type) {
	case nil:
		return "NULL"
	case int64:
		return strconv.FormatInt(value, 10)
	case uint64:
		return strconv.FormatInt(int64(value), 10)
	case float64:
		return strconv.FormatFloat(value, 'g', -1, 64)
	default:
		return textLiteral(Text(value))
	}
}

// textLiteral keeps bytes that are not text as they are.
func textLiteral(value string) string {
	if !utf8.ValidString(value) || strings.IndexByte(value, 0) >= 0 {
		return "x'" + hex.EncodeToString([]byte(value)) + "'"
	}
	return "'" + strings.ReplaceAll(value, "'", "''") + "'"
}

// numberLiteral gives a mask of 64 bits a sign, without which SQLite would round it.
func numberLiteral(digits string) string {
	const digitsOfMaxInt64 = 19
	if len(digits) >= digitsOfMaxInt64 {
		if bits, err := strconv.ParseUint(digits, 10, 64); err == nil {
			return "(" + literal(bits) + ")"
		}
	}
	return digits
}

// bytesAsNumber is what MySQL makes of a hexadecimal literal where it expects a number.
func bytesAsNumber(bytes string) string {
	var n uint64
	for _, b := range []byte(bytes) {
		n = n<<8 | uint64(b)
	}
	return "(" + literal(n) + ")"
}

// batches are the rows of an INSERT in SQLite's SQL. Its parser takes them
// several times faster than its driver binds them, but holds a statement's all at once.
type batches struct {
	parts [][]byte
	count int
}

const rowsInBatch = 500

func (b *batches) addValue(position int, value string) {
	before := ","
	if position == 0 && b.count%rowsInBatch == 0 {
		b.parts, before = append(b.parts, nil), "("
	} else if position == 0 {
		before = ",("
	}
	last := &b.parts[len(b.parts)-1]
	*last = append(append(*last, before...), value...)
}

func (b *batches) endRow() {
	b.parts[len(b.parts)-1] = append(b.parts[len(b.parts)-1], ')')
	b.count++
}

// insert returns how many rows it wrote.
func (db *Database) insert(head string, rows batches, tail string) (written int, err error) {
	for _, part := range rows.parts {
		result, err := db.exec(head + " VALUES " + string(part) + tail)
		if err != nil {
			return 0, err
		}
		affected, _ := result.RowsAffected() // SQLite always knows.
		written += int(affected)
	}
	return written, nil
}
