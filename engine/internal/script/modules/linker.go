package modules

import (
	"slices"

	"github.com/dop251/goja"
)

// Linker evaluates the modules of one bundle in one runtime, each once.
type Linker struct {
	rt     *goja.Runtime
	bundle *Bundle
	// exports holds what has been evaluated, or is being, and the built-in modules.
	exports  map[string]*goja.Object
	loading  []*namespace
	unfilled []unfilled
	// helpers are the arguments of every module's function.
	helpers []goja.Value
}

// NewLinker returns a linker that has evaluated nothing yet.
func NewLinker(rt *goja.Runtime, bundle *Bundle) *Linker {
	l := &Linker{rt: rt, bundle: bundle, exports: make(map[string]*goja.Object, len(bundle.byName))}
	require := func(call goja.FunctionCall) goja.Value { return l.require(call.Argument(0).String()) }
	export := func(call goja.FunctionCall) goja.Value {
		live := l.innermost()
		live.getters = call.Argument(1).ToObject(rt)
		must(live.getters.SetPrototype(nil))
		return nil
	}
	exportAll := func(call goja.FunctionCall) goja.Value {
		live := l.innermost()
		live.included = append(live.included, call.Argument(1).ToObject(rt))
		return nil
	}
	asItIs := rt.ToValue(func(call goja.FunctionCall) goja.Value { return call.Argument(0) })
	l.helpers = []goja.Value{rt.NewObject(), rt.ToValue(require), rt.ToValue(export), rt.ToValue(exportAll), asItIs, asItIs}
	return l
}

// ContinueWith switches to a bundle that has all the modules evaluated so far.
func (l *Linker) ContinueWith(bundle *Bundle) { l.bundle = bundle }

// Provide makes an object importable under a name such as "realmsmith/host".
func (l *Linker) Provide(name string, exports *goja.Object) {
	must(exports.SetPrototype(l.rt.NewDynamicObject(&namespace{rt: l.rt, module: &Module{Name: name}})))
	l.exports[name] = exports
}

// Exports returns what a module at the top of a pack's scripts would import, once all have been evaluated.
func (l *Linker) Exports(pack, specifier string) (*goja.Object, error) {
	if PackOf(specifier) == publicName && l.exports[specifier] != nil {
		return l.exports[specifier], nil
	}
	module, err := l.bundle.resolve(pack+"/"+scriptsFolder+"/index.js", specifier)
	if err != nil {
		return nil, err
	}
	return l.Evaluate(module), nil
}

// Loading is the innermost module whose top level is running, or nil.
func (l *Linker) Loading() *Module {
	if len(l.loading) == 0 {
		return nil
	}
	return l.innermost().module
}

func (l *Linker) innermost() *namespace {
	if len(l.loading) == 0 {
		panic(l.rt.NewTypeError("a module can only be imported by an import statement"))
	}
	return l.loading[len(l.loading)-1]
}

// Evaluate runs a module, and first those it imports. It throws as a script would, so it must be
// called from within the runtime.
func (l *Linker) Evaluate(module *Module) *goja.Object {
	if exports := l.exports[module.Name]; exports != nil {
		return exports
	}
	live := &namespace{rt: l.rt, module: module}
	exports := l.rt.CreateObject(l.rt.NewDynamicObject(live))
	l.exports[module.Name] = exports
	l.loading = append(l.loading, live)
	defer func() { l.loading = l.loading[:len(l.loading)-1] }()

	wrapper, err := l.rt.RunProgram(module.program)
	must(err)
	run, _ := goja.AssertFunction(wrapper)
	result, err := run(goja.Undefined(), append(slices.Clip(l.helpers), module.leanMaker(l.rt))...)
	must(err)
	live.publish(exports)
	if fill, ok := goja.AssertFunction(result); ok {
		l.unfilled = append(l.unfilled, unfilled{module, fill})
	}
	if len(l.loading) == 1 {
		l.fillShortcuts()
	}
	return exports
}

// unfilled is a module whose shortcuts wait until all that it imports, cycles included, has been evaluated.
type unfilled struct {
	*Module
	fill goja.Callable
}

func (l *Linker) fillShortcuts() {
	for _, each := range l.unfilled {
		values := make([]any, len(each.shortcuts))
		for i, wanted := range each.shortcuts {
			if from := l.bundle.resolved[importOf{each.Module, wanted.specifier}]; from != nil && from.constants[wanted.name] {
				values[i] = l.exports[from.Name].Get(wanted.name)
			} else if builtIn := l.exports[wanted.specifier]; from == nil && builtIn != nil {
				values[i] = builtIn.Get(wanted.name)
			}
		}
		_, err := each.fill(goja.Undefined(), l.rt.NewArray(values...))
		must(err)
	}
	l.unfilled = nil
}

func (l *Linker) require(specifier string) *goja.Object {
	importer := l.innermost().module
	if PackOf(specifier) == publicName && l.exports[specifier] != nil {
		return checked(l.exports[specifier], importer.uses[specifier])
	}
	module := l.bundle.resolved[importOf{importer, specifier}]
	if module == nil {
		var err error
		if module, err = l.bundle.resolve(importer.Name, specifier); err != nil {
			panic(l.rt.NewTypeError("%s", err))
		}
	}
	exports := l.Evaluate(module)
	// The exports of a module in a cycle cannot be read yet.
	if slices.ContainsFunc(l.loading, func(live *namespace) bool { return live.module == module }) {
		return exports
	}
	return checked(exports, importer.uses[specifier])
}

// checked throws if a name is not exported, so that a misspelt import fails the load and not a fight.
func checked(exports *goja.Object, names []string) *goja.Object {
	for _, name := range names {
		exports.Get(name)
	}
	return exports
}

// must passes a script's exception on to the script that called.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
