package script

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"
)

// What is shown of a value is bounded, so that looking at one costs a world little.
const (
	maxShownDepth, maxShownEntries, maxShownValues = 5, 100, 2000
	shownWidth                                     = 60
)

var bareKey = regexp.MustCompile(`^[\w$]+$`)

// show writes a value much as it would stand in source code. It can run getters, so it needs a guard around it.
func (h *Host) show(value goja.Value) string {
	return (&shower{Host: h, budget: maxShownValues}).value(value)
}

type shower struct {
	*Host
	budget int
	// within are the objects that hold the value being shown.
	within []*goja.Object
}

func (s *shower) value(value goja.Value) string {
	s.budget--
	object, isObject := value.(*goja.Object)
	switch {
	case value == nil:
		return "undefined"
	case goja.IsString(value):
		return strconv.Quote(shorten(value))
	case !isObject:
		return shorten(value)
	}
	if _, isFunction := goja.AssertFunction(object); isFunction {
		return "<function>"
	}
	prefix, keys := "", object.Keys
	if found := asHandle(object); found != nil && found.gone {
		return "<" + found.String() + ", gone>"
	} else if found != nil && len(s.within) > 0 {
		return "<" + found.String() + ">"
	} else if found != nil {
		prefix, keys = "<"+found.String()+"> ", func() []string { return slices.Sorted(maps.Keys(found.class.properties)) }
	}
	if slices.Contains(s.within, object) || len(s.within) >= maxShownDepth {
		return "…"
	}
	s.within = append(s.within, object)
	defer func() { s.within = s.within[:len(s.within)-1] }()
	switch class := object.ClassName(); {
	case class == "Array" || object.GetSymbol(goja.SymIterator) != nil:
		return enclose("[", s.elements(object), "]")
	case class == "Object":
		return prefix + enclose("{ ", s.properties(object, keys()), " }")
	}
	return shorten(object.ToString())
}

func (s *shower) elements(list *goja.Object) (parts []string) {
	s.rt.ForOf(list, func(element goja.Value) bool {
		if len(parts) >= maxShownEntries || s.budget <= 0 {
			parts = append(parts, "…")
			return false
		}
		parts = append(parts, s.value(element))
		return true
	})
	return parts
}

func (s *shower) properties(object *goja.Object, keys []string) (parts []string) {
	for _, key := range keys {
		if len(parts) >= maxShownEntries || s.budget <= 0 {
			return append(parts, "…")
		}
		text := s.value(object.Get(key))
		if !bareKey.MatchString(key) {
			key = strconv.Quote(key)
		}
		parts = append(parts, key+": "+text)
	}
	return parts
}

// enclose puts the parts on one line if they fit.
func enclose(opening string, parts []string, closing string) string {
	if line := strings.Join(parts, ", "); line != "" && len(line) <= shownWidth {
		return opening + line + closing
	}
	opening, closing = strings.TrimSpace(opening), strings.TrimSpace(closing)
	if len(parts) == 0 {
		return opening + closing
	}
	return opening + strings.ReplaceAll("\n"+strings.Join(parts, ",\n"), "\n", "\n  ") + "\n" + closing
}
