package content

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"realmsmith/content/internal/schema"
)

// ExplainedField is a field of a row, with the layers that set it.
type ExplainedField struct {
	Key string `json:"key"`
	// Value is TOML, as a pack would write it.
	Value string `json:"value"`
	// SetBy is "import", "default", or a pack with a file and a line. A field that was changed in parts has several.
	SetBy []string `json:"setBy"`
}

// Explain lists the fields of a row, leaving out the empty ones that no pack names. It is nil if there is no such row.
func (c *Catalog) Explain(kind Kind, id ID) []ExplainedField {
	row := c.Row(kind, id)
	if row == nil {
		return nil
	}
	explained, value := []ExplainedField{}, reflect.ValueOf(row).Elem()
	for _, field := range Fields(value.Type()) {
		layers, named := c.layersOf(rowID{kind, id}, field.TOMLKey)
		if named || !isEmpty(value.Field(field.Index)) {
			explained = append(explained, ExplainedField{field.TOMLKey, c.asTOML(value.Field(field.Index), field), layers})
		}
	}
	return explained
}

// layersOf also reports whether a pack names the field.
func (c *Catalog) layersOf(row rowID, key string) (layers []string, named bool) {
	layers = []string{"default"}
	if c.base.has(row.kind, row.id) {
		layers = []string{"import"}
	}
	for _, d := range c.declared[row] {
		given, _ := d.value.(map[string]any)
		if d.copyOf != 0 {
			layers, named = []string{fmt.Sprintf("copy of %s", c.nameOf(row.kind, d.copyOf))}, false
		}
		value, has := given[key]
		if !has && given != nil {
			continue
		}
		// A table changes only the parts that it names.
		if _, partly := value.(map[string]any); !partly || !d.patches && d.copyOf == 0 {
			layers = nil
		}
		layers, named = append(layers, fmt.Sprintf("%s (%s)", d.pack.Name, d.spot.In(key))), true
	}
	return layers, named
}

// nameOf is how a pack would refer to a row.
func (c *Catalog) nameOf(kind Kind, id ID) string {
	if layers := c.declared[rowID{kind, id}]; len(layers) > 0 && layers[0].key != "" {
		return strconv.Quote(layers[0].key)
	}
	return fmt.Sprint(id)
}

func isEmpty(value reflect.Value) bool {
	return value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0
}

func (c *Catalog) asTOML(value reflect.Value, field Field) string {
	var parts []string
	switch value.Kind() {
	case reflect.Slice, reflect.Array:
		for _, entry := range value.Seq2() {
			parts = append(parts, c.asTOML(entry, field))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case reflect.Struct:
		return c.tableAsTOML(value)
	case reflect.String:
		if len(field.OneOf) > 0 {
			return strconv.Quote(schema.SnakeCase(value.String()))
		}
		return strconv.Quote(value.String())
	case reflect.Bool, reflect.Float32:
		return fmt.Sprint(value)
	}
	number := value.Convert(reflect.TypeFor[int64]()).Int()
	if field.Ref != "" {
		return c.nameOf(Kind(field.Ref), ID(number))
	}
	return Names(field.Names).asTOML(number)
}

// shortForms are written as lists of their fields.
var shortForms = []reflect.Type{reflect.TypeFor[Range](), reflect.TypeFor[FloatRange](), reflect.TypeFor[Position]()}

func (c *Catalog) tableAsTOML(value reflect.Value) string {
	blank := reflect.New(value.Type()).Elem()
	schema.SetDefaults(blank)
	var values, pairs []string
	for _, field := range Fields(value.Type()) {
		part := value.Field(field.Index)
		values = append(values, c.asTOML(part, field))
		if field.Required || !reflect.DeepEqual(part.Interface(), blank.Field(field.Index).Interface()) {
			pairs = append(pairs, field.TOMLKey+" = "+values[len(values)-1])
		}
	}
	switch {
	case !slices.Contains(shortForms, value.Type()):
		return "{ " + strings.Join(pairs, ", ") + " }"
	case len(values) == 2 && values[0] == values[1]:
		return values[0]
	}
	return "[" + strings.Join(values, ", ") + "]"
}

// asTOML gives a number in words if the set has them for all of it.
func (s NameSet) asTOML(number int64) string {
	var words []string
	rest := number
	for _, name := range s.Names {
		if !s.Flags && name.Value == number {
			return strconv.Quote(name.Word)
		}
		if s.Flags && rest&name.Value != 0 {
			words, rest = append(words, strconv.Quote(name.Word)), rest&^name.Value
		}
	}
	if rest != 0 || len(words) == 0 {
		return strconv.FormatInt(number, 10)
	}
	return "[" + strings.Join(words, ", ") + "]"
}
