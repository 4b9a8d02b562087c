package script

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/script/guard"
	"realmsmith/engine/internal/world"
	"realmsmith/netcore/msg"
)

// arguments are those of one call to a binding.
type arguments struct {
	*Host
	values []goja.Value
	names  []string
}

// argument is a value from a script. Its methods convert it, or throw an error that names it.
type argument struct {
	host  *Host
	value goja.Value
	name  string
}

func (a arguments) at(index int) argument {
	made := argument{host: a.Host, name: "an argument"}
	if index < len(a.values) {
		made.value = a.values[index]
	}
	if index < len(a.names) {
		made.name = a.names[index]
	}
	return made
}

func isMissing(value goja.Value) bool {
	return value == nil || goja.IsUndefined(value) || goja.IsNull(value)
}

func (a argument) given() bool { return !isMissing(a.value) }

func (a argument) expected(what string) *goja.Object {
	return a.host.typeError("%s must be %s, not %s", a.name, what, describe(a.value))
}

// describe names a value in an error, without running any script.
func describe(value goja.Value) string {
	switch value := value.(type) {
	case nil:
		return "undefined"
	case goja.String:
		return strconv.Quote(shorten(value))
	case *goja.Object:
		if found := asHandle(value); found != nil {
			return found.String()
		}
		return "this " + strings.ToLower(value.ClassName())
	}
	return value.String()
}

func (a argument) number() float64 {
	if goja.IsNumber(a.value) {
		if number := a.value.ToFloat(); !math.IsNaN(number) && math.Abs(number) <= math.MaxFloat32 {
			return number
		}
	}
	panic(a.expected("a finite number"))
}

func (a argument) between(low, high float64) float64 {
	number := a.number()
	if number < low || number > high {
		panic(a.expected(fmt.Sprintf("from %.0f to %.0f", low, high)))
	}
	return number
}

func (a argument) float32() float32 { return float32(a.number()) }
func (a argument) uint8() uint8     { return uint8(a.between(0, math.MaxUint8)) }
func (a argument) uint32() uint32   { return uint32(a.between(0, math.MaxUint32)) }

// bits is a 32-bit pattern, which JavaScript's bit operators leave signed.
func (a argument) bits() uint32 { return uint32(int64(a.between(math.MinInt32, math.MaxUint32))) }

func (a argument) uint32Or(otherwise uint32) uint32 {
	if !a.given() {
		return otherwise
	}
	return a.uint32()
}

func (a argument) truth() bool { return a.value != nil && a.value.ToBoolean() }

func (a argument) text() string {
	text, ok := a.value.(goja.String)
	if !ok || text.Length() > guard.MaxText {
		panic(a.expected("a string"))
	}
	return text.String()
}

// oneOf looks a word up among those allowed.
func oneOf[T any](a argument, choices map[string]T) T {
	choice, ok := choices[a.text()]
	if !ok {
		panic(a.expected("one of " + strings.Join(slices.Sorted(maps.Keys(choices)), ", ")))
	}
	return choice
}

func (a argument) object() *goja.Object {
	object, ok := a.value.(*goja.Object)
	if !ok {
		panic(a.expected("an object"))
	}
	return object
}

// field is a property of an object, which may itself be left out.
func (a argument) field(name string) argument {
	if !a.given() {
		return argument{a.host, nil, name}
	}
	return argument{a.host, a.object().Get(name), name}
}

// options refuses any other key, as a misspelt one would silently do nothing. The object may be left out.
func (a argument) options(known ...string) argument {
	if a.given() {
		for _, key := range a.object().Keys() {
			if !slices.Contains(known, key) {
				panic(a.host.typeError("there is no option %q; it takes %s", key, strings.Join(known, ", ")))
			}
		}
	}
	return a
}

func (a argument) isList() bool {
	object, ok := a.value.(*goja.Object)
	return ok && object.ClassName() == "Array"
}

// maxListLength is far above what any binding has a use for.
const maxListLength = 1000

// list returns the elements of an array, which may be left out.
func (a argument) list() []argument {
	if !a.given() {
		return nil
	}
	if !a.isList() || a.object().Get("length").ToInteger() > maxListLength {
		panic(a.expected(fmt.Sprintf("an array of at most %d", maxListLength)))
	}
	elements := make([]argument, a.object().Get("length").ToInteger())
	for i := range elements {
		elements[i] = argument{a.host, a.object().Get(strconv.Itoa(i)), a.name}
	}
	return elements
}

func (a argument) handle(class classID) *handle {
	found := a.host.recent.of(a.value)
	if found == nil || !found.class.is(class) {
		panic(a.expected("a handle of kind " + a.host.classes[class].kind))
	}
	return found.live()
}

func (a argument) player() *world.Player { return a.handle(playerClass).player() }

func (a argument) guid() uint64 {
	guid, ok := handles{a.host}.FromValue(a.value)
	if !ok {
		panic(a.expected("a guid or a handle"))
	}
	return guid
}

func (a argument) point() msg.Vector {
	if found := a.host.recent.of(a.value); found != nil && found.class.is(entityClass) {
		return found.live().entity().Place().Vector
	}
	if _, ok := a.value.(*goja.Object); !ok {
		panic(a.expected("a point or an entity"))
	}
	return msg.Vector{X: a.field("x").float32(), Y: a.field("y").float32(), Z: a.field("z").float32()}
}

func (a argument) place(orientation float32) world.Place {
	place := world.Place{Vector: a.point(), Orientation: orientation}
	if given := a.field("orientation"); given.given() {
		place.Orientation = given.angle()
	}
	if !place.Valid() {
		panic(a.host.typeError("%s", world.ErrOffTheMap))
	}
	return place
}

// angle is in radians, brought into one turn.
func (a argument) angle() float32 {
	return float32(a.number() - 2*math.Pi*math.Floor(a.number()/(2*math.Pi)))
}

// plain returns the value, having checked that it is plain data.
func (a argument) plain() goja.Value {
	if a.value == nil {
		return goja.Undefined()
	}
	if problem := a.host.data.Check(a.name, a.value); problem != nil {
		panic(a.host.typeError("%s", problem))
	}
	return a.value
}

var promiseType = reflect.TypeFor[*goja.Promise]()

// asPromise returns nil for any other value.
func asPromise(value goja.Value) *goja.Promise {
	if object, ok := value.(*goja.Object); ok && object.ExportType() == promiseType {
		return object.Export().(*goja.Promise)
	}
	return nil
}

func isPending(value goja.Value) bool {
	promise := asPromise(value)
	return promise != nil && promise.State() == goja.PromiseStatePending
}

// object builds a plain object from names and values in turn.
func (h *Host) object(fields ...any) *goja.Object {
	object := h.rt.NewObject()
	for i := 0; i < len(fields); i += 2 {
		must(object.DefineDataProperty(fields[i].(string), h.rt.ToValue(fields[i+1]), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE))
	}
	return object
}

// array builds a JavaScript array from a Go slice.
func array[T any, V any](h *Host, list []T, convert func(T) V) goja.Value {
	elements := make([]any, len(list))
	for i, element := range list {
		elements[i] = convert(element)
	}
	return h.rt.NewArray(elements...)
}
