package mangos

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"realmsmith/content"
	"realmsmith/content/mangos/internal/source"
)

var errNoColumn = errors.New("there is no column")

// record is a row of the world database. Columns are named in lower case, and read
// as the type that is asked for; a value that cannot be read so skips the row.
type record struct {
	verdict
	columns *columns
	values  []any
	report  *Report
	// err ends the import.
	err error
}

// nth fills a slot's number into a column's name: "spell#" becomes "spell2".
func nth(column string, n int) string { return strings.Replace(column, "#", strconv.Itoa(n), 1) }

func (r *record) has(column string) bool { return r.columns.position(column) >= 0 }

func (r *record) value(column string) any {
	i := r.columns.position(column)
	if i >= 0 {
		return r.values[i]
	}
	if i == missing && r.err == nil {
		r.err = fmt.Errorf("%w %s", errNoColumn, r.columns.spellings(column)[0])
	}
	return nil
}

// text is valid UTF-8 with no zero byte, which would end it on the wire.
func (r *record) text(column string) string {
	text := source.Text(r.value(column))
	if !utf8.ValidString(text) {
		r.report.simplify("texts that are not UTF-8 have \uFFFD in place of some bytes; does the dump lack its SET NAMES?")
	}
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "")
}

func (r *record) number(column string) float64 {
	value := r.value(column)
	if whole, ok := value.(int64); ok {
		return float64(whole)
	}
	n, ok := value.(float64)
	if !ok {
		text := strings.TrimSpace(source.Text(value))
		var err error
		if n, err = strconv.ParseFloat(text, 64); err != nil && text != "" {
			n = math.NaN()
		}
	}
	if math.IsNaN(n) || math.Abs(n) > math.MaxFloat32 {
		r.skip(column + " is not a number")
		return 0
	}
	return n
}

func (r *record) float(column string) float32 { return float32(r.number(column)) }

// uint and int both take any value of 32 bits, since masks are stored with and without a sign.
func (r *record) uint(column string) uint32 {
	n := math.Round(r.number(column)) // As MySQL does with a fraction in a column of whole numbers.
	if n < math.MinInt32 || n > math.MaxUint32 {
		r.skip(column + " does not fit 32 bits")
		return 0
	}
	return uint32(int64(n))
}

func (r *record) int(column string) int32     { return int32(r.uint(column)) }
func (r *record) id(column string) content.ID { return content.ID(r.uint(column)) }
func (r *record) flag(column string) bool     { return r.number(column) != 0 }

// numbers reads a column of text that holds them apart by spaces.
func (r *record) numbers(column string) (list []int64) {
	for field := range strings.FieldsSeq(r.text(column)) {
		n, err := strconv.ParseFloat(field, 64)
		r.refuseIf(err != nil, column+" is not a list of numbers")
		list = append(list, int64(n))
	}
	return list
}

// ifAny reads a column that only some dialects have, and is 0 in the others.
func (r *record) ifAny(column string) uint32 {
	if !r.has(column) {
		return 0
	}
	return r.uint(column)
}

// mask returns the halves of 64 bits, which a float64 could not hold.
func (r *record) mask(column string) (low, high uint32) {
	text := strings.TrimSuffix(strings.TrimSpace(source.Text(r.value(column))), ".0")
	bits, err := strconv.ParseUint(text, 10, 64)
	if signed, notWhole := strconv.ParseInt(text, 10, 64); notWhole == nil {
		bits = uint64(signed)
	} else if err != nil {
		bits = uint64(int64(r.number(column)))
	}
	return uint32(bits), uint32(bits >> 32)
}

// ref skips the row unless the column has the number of something of a kind.
func (r *record) ref(column string, kind content.Kind) content.ID {
	return r.existing(kind, r.id(column))
}

// condition skips the row if its condition is missing, since it would otherwise apply to everybody.
func (r *record) condition() content.ID { return r.optional(kindCondition, r.id("condition_id")) }

// ids returns those of a row's numbered columns that are not 0.
func (r *record) ids(column string, count int) []content.ID {
	return slots(count, func(n int) (content.ID, bool) {
		id := r.id(nth(column, n))
		return id, id != 0
	})
}

// seconds returns milliseconds, of at most 24 days.
func (r *record) seconds(column string) int32 { return r.duration(column, second) }

func (r *record) duration(column string, unit float64) int32 {
	return int32(min(math.Abs(r.number(column))*unit, math.MaxInt32))
}

// span takes a range whose upper end was left lower to be its lower end alone.
func span(low, high int32) content.Range { return content.Range{Min: low, Max: max(low, high)} }

func (r *record) span(low, high string) content.Range { return span(r.int(low), r.int(high)) }

func (r *record) floatSpan(low, high string) content.FloatRange {
	return content.FloatRange{Min: r.float(low), Max: max(r.float(low), r.float(high))}
}

// position reads the columns that end in x, y and z.
func (r *record) position(prefix string) content.Position {
	p := content.Position{X: r.float(prefix + "x"), Y: r.float(prefix + "y"), Z: r.float(prefix + "z")}
	if !p.OnMap() {
		r.skip("it lies outside the map")
	}
	return p
}

func (r *record) destination() []content.Place {
	return []content.Place{{
		Map: r.ref("target_map", content.KindMap), Position: r.position("target_position_"), Orientation: r.float("target_orientation"),
	}}
}

// resistances reads the columns whose names have a school in place of the #.
func (r *record) resistances(column string) content.Resistances {
	of := func(school string) int32 { return r.int(strings.Replace(column, "#", school, 1)) }
	return content.Resistances{
		Holy: of("holy"), Fire: of("fire"), Nature: of("nature"), Frost: of("frost"), Shadow: of("shadow"), Arcane: of("arcane"),
	}
}
