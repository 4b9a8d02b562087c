package modules

import (
	"github.com/dop251/goja"
)

// Linker evaluates the modules of one bundle in one runtime, each once.
type Linker struct {
	rt     *goja.Runtime
	bundle *Bundle
	// exports holds what has been evaluated, or is being, and the built-in modules.
	exports map[string]*goja.Object
	loading []*Module
}

// NewLinker returns a linker that has evaluated nothing yet.
func NewLinker(rt *goja.Runtime, bundle *Bundle) *Linker {
	return &Linker{rt: rt, bundle: bundle, exports: map[string]*goja.Object{}}
}

// Provide makes an object importable under a name such as "realmsmith/host".
func (l *Linker) Provide(name string, exports *goja.Object) {
	must(exports.SetPrototype(l.rt.NewDynamicObject(&namespace{rt: l.rt, name: name})))
	l.exports[name] = exports
}

// Loading is the innermost module whose top level is running, or nil.
func (l *Linker) Loading() *Module {
	if len(l.loading) == 0 {
		return nil
	}
	return l.loading[len(l.loading)-1]
}

// Evaluate runs a module, and first those it imports. It throws as a script would, so it must be
// called from within the runtime.
func (l *Linker) Evaluate(module *Module) *goja.Object {
	if exports := l.exports[module.Name]; exports != nil {
		return exports
	}
	live := &namespace{rt: l.rt, name: module.Name, module: l.rt.NewObject()}
	exports := l.rt.CreateObject(l.rt.NewDynamicObject(live))
	l.exports[module.Name] = exports
	l.loading = append(l.loading, module)
	defer func() { l.loading = l.loading[:len(l.loading)-1] }()

	wrapper, err := l.rt.RunProgram(module.program)
	must(err)
	run, _ := goja.AssertFunction(wrapper)
	_, err = run(goja.Undefined(), live.module, l.rt.ToValue(func(call goja.FunctionCall) goja.Value {
		return l.require(module, call.Argument(0).String())
	}))
	must(err)
	l.publish(module, live.source(), exports)
	return exports
}

func (l *Linker) require(importer *Module, specifier string) *goja.Object {
	if PackOf(specifier) == publicName && l.exports[specifier] != nil {
		return l.exports[specifier]
	}
	module, err := l.bundle.resolve(importer.Name, specifier)
	if err != nil {
		panic(l.rt.NewTypeError("%s", err))
	}
	return l.Evaluate(module)
}

// publish copies a finished module's exports. esbuild puts each behind a getter, which would double the
// cost of every call between modules, so constants become plain values.
func (l *Linker) publish(module *Module, source, exports *goja.Object) {
	if source == nil {
		return
	}
	must(exports.DefineDataProperty(esModule, l.rt.ToValue(true), goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE))
	for _, name := range source.Keys() {
		if module.constants[name] {
			must(exports.DefineDataProperty(name, source.Get(name), goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_TRUE))
			continue
		}
		getter := l.rt.ToValue(func(goja.FunctionCall) goja.Value { return source.Get(name) })
		must(exports.DefineAccessorProperty(name, getter, nil, goja.FLAG_FALSE, goja.FLAG_TRUE))
	}
}

// esModule is how esbuild's output tells a module's exports from its default export.
const esModule = "__esModule"

// namespace stands behind a module's exports. It serves those that are not published yet, as in an
// import cycle, and turns a misspelt import into an error that names it.
type namespace struct {
	rt     *goja.Runtime
	name   string
	module *goja.Object
}

func (n *namespace) source() *goja.Object {
	if n.module == nil {
		return nil
	}
	source, _ := n.module.Get("exports").(*goja.Object)
	return source
}

func (n *namespace) Get(key string) goja.Value {
	if source := n.source(); source != nil {
		if value := source.Get(key); value != nil {
			return value
		}
	}
	// Promises look for "then" on whatever they resolve to.
	if key == esModule || key == "then" {
		return nil
	}
	panic(n.rt.NewTypeError("%s has no export named %q", n.name, key))
}

func (*namespace) Set(string, goja.Value) bool { return false }
func (*namespace) Has(string) bool             { return false }
func (*namespace) Delete(string) bool          { return false }
func (*namespace) Keys() []string              { return nil }

// must passes a script's exception on to the script that called.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
