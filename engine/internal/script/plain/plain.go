// Package plain checks, copies and serialises the data that scripts keep: objects, arrays, primitives
// and handles. Anything with code in it would go on running that code after a reload, so it is refused.
// Everything here may throw as a script would, and must be called from within the runtime.
package plain

import (
	"fmt"
	"reflect"
	"strconv"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/script/guard"
	"realmsmith/engine/internal/script/lean"
)

const (
	maxDepth = 32
	// maxValues keeps one check or save within a tick.
	maxValues = 100_000
)

// Handles tells the host's handles from other objects.
type Handles interface {
	// Identify returns what gives the text from which Restore can find a handle again, and nil for other objects.
	Identify(object *goja.Object) fmt.Stringer
	Restore(identity string) goja.Value
}

// Data works with the plain values of one runtime.
type Data struct {
	rt              *goja.Runtime
	handles         Handles
	objectPrototype *goja.Object
	parse           goja.Callable
}

// New returns the Data of a runtime, before any script has had the chance to replace its built-ins.
func New(rt *goja.Runtime, handles Handles) *Data {
	parse, _ := goja.AssertFunction(rt.Get("JSON").ToObject(rt).Get("parse"))
	return &Data{rt, handles, rt.NewObject().Prototype(), parse}
}

// Problem is a value that is not plain data, and where it was found.
type Problem struct {
	Path string
	What string
}

func (p *Problem) Error() string {
	return fmt.Sprintf("%s is %s; only plain objects, arrays, primitives and handles can be kept", p.Path, p.What)
}

// TooLarge reports whether the data is plain as far as it was looked at, but there is too much of it.
func (p *Problem) TooLarge() bool { return p.What == tooLarge }

// Check returns the first value within value that is not plain data. Paths begin with name.
func (d *Data) Check(name string, value goja.Value) *Problem {
	budget := maxValues
	problem := d.walk(value, 0, &budget, nil)
	if problem != nil {
		problem.Path = name + problem.Path
	}
	return problem
}

// CheckSurface is Check without looking inside.
func (d *Data) CheckSurface(name string, value goja.Value) *Problem {
	if _, what := d.classify(value); what != "" {
		return &Problem{name, what}
	}
	return nil
}

// Prune replaces with null whatever within object is not plain data, and returns the first such value.
// Data that is only too large is reported and left alone.
func (d *Data) Prune(name string, object *goja.Object) *Problem {
	var first *Problem
	budget := maxValues
	for _, key := range object.Keys() {
		if tooMuch := d.walkInto(object, key, 0, &budget, &first); tooMuch != nil {
			first = tooMuch
			break
		}
	}
	if first != nil {
		first.Path = name + first.Path
	}
	return first
}

// walk stops at the first problem, unless pruned is set: then it notes the first there and goes on.
func (d *Data) walk(value goja.Value, depth int, budget *int, pruned **Problem) *Problem {
	container, what := d.classify(value)
	if *budget--; *budget < 0 {
		return &Problem{What: tooLarge}
	}
	if container != nil && depth >= maxDepth {
		what = "nested too deeply, or inside itself"
	}
	if what != "" {
		return &Problem{What: what}
	}
	if container == nil {
		return nil
	}
	if isArray(container) && container.Get("length").ToInteger() > maxValues {
		return &Problem{What: tooLarge}
	}
	for _, key := range container.Keys() {
		if problem := d.walkInto(container, key, depth+1, budget, pruned); problem != nil {
			return problem
		}
	}
	return nil
}

func (d *Data) walkInto(container *goja.Object, key string, depth int, budget *int, pruned **Problem) *Problem {
	hadProblem := pruned != nil && *pruned != nil
	problem := d.walk(container.Get(key), depth, budget, pruned)
	if problem != nil && pruned != nil && !problem.TooLarge() {
		must(container.Set(key, goja.Null()))
		if !hadProblem {
			*pruned = problem
		}
		problem = nil
	}
	if problem != nil {
		problem.Path = step(container, key) + problem.Path
	}
	if pruned != nil && *pruned != nil && !hadProblem {
		(*pruned).Path = step(container, key) + (*pruned).Path
	}
	return problem
}

var tooLarge = fmt.Sprintf("past the limit of %d values (use a collection)", maxValues)

var (
	objectType = reflect.TypeFor[map[string]any]()
	arrayType  = reflect.TypeFor[[]any]()
)

// classify returns the object or array to look into, if value is one, or else what is wrong with it.
func (d *Data) classify(value goja.Value) (*goja.Object, string) {
	switch value := value.(type) {
	case *goja.Object:
		return d.classifyObject(value)
	case *goja.Symbol:
		return nil, "a symbol"
	case goja.String:
		if value.Length() > guard.MaxText {
			return nil, "a string of length " + strconv.Itoa(value.Length())
		}
	default:
		if goja.IsBigInt(value) {
			return nil, "a BigInt"
		}
	}
	return nil, ""
}

func (d *Data) classifyObject(object *goja.Object) (*goja.Object, string) {
	exported := object.ExportType()
	isObject := exported == objectType || exported == lean.Type
	if exported == arrayType || isObject && (object.Prototype() == nil || object.Prototype() == d.objectPrototype) {
		return object, ""
	}
	if d.handles.Identify(object) != nil {
		return nil, ""
	}
	if _, isFunction := goja.AssertFunction(object); isFunction {
		return nil, "a function"
	}
	if described, ok := reflect.Zero(exported).Interface().(Described); ok {
		return nil, described.Describe()
	}
	if constructor, ok := object.Get("constructor").(*goja.Object); ok && constructor.Get("name") != nil {
		return nil, "an instance of " + constructor.Get("name").String()
	}
	return nil, "a class instance"
}

// Described is implemented by the host's other objects, to say what they are when one is refused. It is
// called on a nil pointer.
type Described interface{ Describe() string }

func isArray(object *goja.Object) bool { return object.ExportType() == arrayType }

func step(container *goja.Object, key string) string {
	if isArray(container) {
		return "[" + key + "]"
	}
	return "." + key
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
