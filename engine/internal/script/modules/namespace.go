package modules

import (
	"slices"

	"github.com/dop251/goja"
)

// namespace stands behind a module's exports. It serves those that are not published yet, as in an
// import cycle, and turns a misspelt import into an error that names it.
type namespace struct {
	rt     *goja.Runtime
	module *Module
	// getters has a function for each export, or is nil.
	getters *goja.Object
	// included are the modules of its "export *" statements.
	included []*goja.Object
}

// publish copies a finished module's exports. A getter would double the cost of every call between
// modules, so constants become plain values.
func (n *namespace) publish(exports *goja.Object) {
	var names []string
	if n.getters != nil {
		names = n.getters.Keys()
	}
	for _, name := range names {
		if n.module.constants[name] {
			must(exports.DefineDataProperty(name, n.Get(name), goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_TRUE))
		} else {
			must(exports.DefineAccessorProperty(name, n.getters.Get(name), nil, goja.FLAG_FALSE, goja.FLAG_TRUE))
		}
	}
	for _, other := range n.included {
		for _, name := range other.Keys() {
			if name != "default" && !slices.Contains(names, name) {
				getter := n.rt.ToValue(func(goja.FunctionCall) goja.Value { return other.Get(name) })
				must(exports.DefineAccessorProperty(name, getter, nil, goja.FLAG_FALSE, goja.FLAG_TRUE))
				names = append(names, name)
			}
		}
	}
}

func (n *namespace) Get(key string) goja.Value {
	if n.getters != nil {
		if getter, exported := goja.AssertFunction(n.getters.Get(key)); exported {
			value, err := getter(goja.Undefined())
			must(err)
			return value
		}
	}
	for _, other := range n.included {
		if slices.Contains(other.Keys(), key) {
			return other.Get(key)
		}
	}
	// Promises look for "then" on whatever they resolve to.
	if key == "then" {
		return nil
	}
	panic(n.rt.NewTypeError("%s has no export named %q", n.module.Name, key))
}

func (*namespace) Set(string, goja.Value) bool { return false }
func (*namespace) Has(string) bool             { return false }
func (*namespace) Delete(string) bool          { return false }
func (*namespace) Keys() []string              { return nil }
