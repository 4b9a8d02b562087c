package content

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// maxTextBytes keeps the answers that hold several texts within a packet.
const maxTextBytes = 4000

func (d decoder) scalar(target reflect.Value, field Field, value any) error {
	switch target.Kind() {
	case reflect.Bool:
		on, ok := value.(bool)
		if !ok {
			return errors.New("must be true or false")
		}
		target.SetBool(on)
		return nil
	case reflect.String:
		return setText(target, field, value)
	case reflect.Float32:
		return setFloat(target, field, value)
	default:
		n, err := d.wholeNumber(field, value)
		if err != nil {
			return err
		}
		return setWhole(target, field, n)
	}
}

func setText(target reflect.Value, field Field, value any) error {
	text, ok := value.(string)
	text = strings.ReplaceAll(text, "\r\n", "\n")
	switch {
	case !ok:
		return errors.New("must be text, in quotes")
	case len(field.OneOf) > 0:
		words := field.TOMLWords()
		index := slices.Index(words, text)
		if index < 0 {
			return fmt.Errorf("cannot be %q; %s", text, suggest(text, words))
		}
		text = field.OneOf[index]
	case strings.ContainsRune(text, 0):
		return errors.New("cannot hold a zero character")
	case len(text) > maxTextBytes:
		return fmt.Errorf("has %d bytes, but can have at most %d", len(text), maxTextBytes)
	}
	target.SetString(text)
	return nil
}

func setFloat(target reflect.Value, field Field, value any) error {
	n, ok := value.(float64)
	if whole, isWhole := value.(int64); isWhole {
		n, ok = float64(whole), true
	}
	switch {
	case !ok || math.IsNaN(n) || math.Abs(n) > math.MaxFloat32:
		return errors.New("must be a number")
	case field.Max > 0 && (n < 0 || n > float64(field.Max)):
		return fmt.Errorf("must be from 0 to %d", field.Max)
	}
	target.SetFloat(n)
	return nil
}

func setWhole(target reflect.Value, field Field, n int64) error {
	least, most := int64(0), int64(math.MaxUint32)
	if target.CanInt() {
		least, most = math.MinInt32, math.MaxInt32
	}
	if field.Max > 0 {
		most = int64(field.Max)
	}
	if n < least || n > most {
		return fmt.Errorf("must be from %d to %d", least, most)
	}
	target.Set(reflect.ValueOf(n).Convert(target.Type()))
	return nil
}

func (d decoder) wholeNumber(field Field, value any) (int64, error) {
	n, isWhole := value.(int64)
	switch {
	case field.Ref != "" && value != int64(0):
		id, err := d.reference(Kind(field.Ref), value)
		return int64(id), err
	case isWhole:
		return n, nil
	case field.Names != "":
		return Names(field.Names).decode(value)
	default:
		return 0, errors.New("must be a whole number")
	}
}

// reference returns the row that a number, a "name" or a "pack:name" refers to.
func (d decoder) reference(kind Kind, value any) (ID, error) {
	name, isText := value.(string)
	if n, isWhole := value.(int64); isWhole {
		name = strconv.FormatInt(n, 10)
	} else if !isText {
		return 0, fmt.Errorf("must be the number or the name of a %s", kind)
	} else if !isNumber(name) {
		return d.build.named(d.pack, kind, name)
	}
	id, err := strconv.ParseUint(name, 10, 32)
	if err != nil || !d.build.exists(kind, ID(id)) {
		return 0, fmt.Errorf("there is no %s %s%s", kind, name, d.build.catalog.Advice(kind, name))
	}
	return ID(id), nil
}

// decode takes a word or, for flags, a list of them.
func (s NameSet) decode(value any) (int64, error) {
	list, isList := value.([]any)
	if !isList || !s.Flags {
		list = []any{value}
	}
	var combined int64
	for _, element := range list {
		word, isText := element.(string)
		if !isText {
			return 0, fmt.Errorf("must be a whole number or one of %s", strings.Join(s.Words(), ", "))
		}
		n, known := s.value(word)
		if !known {
			return 0, fmt.Errorf("cannot be %q; %s", word, suggest(word, s.Words()))
		}
		combined |= n
	}
	return combined, nil
}
