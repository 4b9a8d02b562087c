package script

import (
	"math"
	"slices"
	"time"

	"github.com/dop251/goja"

	"realmsmith/content"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/script/modules"
	"realmsmith/netcore/msg"
)

// Program is the code and content of one load. All hosts share it.
type Program struct {
	Bundle  *modules.Bundle
	Catalog *content.Catalog
	// SameContent is set if the catalog has the very rows of the one in use.
	SameContent bool
	// Tests are test files to evaluate after the bundle's modules.
	Tests []*modules.Module
}

// registry is what the modules of one program declared in one runtime.
type registry struct {
	Program
	linker *modules.Linker

	handlers    []*handler
	events      [eventCount]*hook
	messages    map[msg.Opcode]*hook
	topics      map[string]*topic
	behaviors   map[behaviorKey][]*stateSpec
	namedStates map[int]*stateSpec
	timers      map[timerName][]timerHandler
	extensions  []extension
	collections []saved.Collection
	tests       []*Test

	// variables are those that code from the console has assigned to.
	variables map[string]goja.Value

	rows map[rowKey]goja.Value
	// readContent is set once its code has looked at the catalog.
	readContent bool
}

// Loading is a program on its way into a host. The host goes on running its old code meanwhile, and
// forever if the Loading is dropped.
type Loading struct {
	host     *Host
	registry *registry
	waiting  []*modules.Module
}

// Load begins to load a program.
func (h *Host) Load(program Program) *Loading {
	loading := h.takeHeadStart(program)
	if loading == nil {
		loading = h.beginLoading(program)
	}
	loading.waiting = slices.Concat(loading.waiting, program.Bundle.Modules, program.Tests)
	return loading
}

func (h *Host) beginLoading(program Program) *Loading {
	r := &registry{
		Program: program, linker: modules.NewLinker(h.rt, program.Bundle),
		messages: map[msg.Opcode]*hook{}, topics: map[string]*topic{}, behaviors: map[behaviorKey][]*stateSpec{},
		namedStates: map[int]*stateSpec{}, timers: map[timerName][]timerHandler{}, rows: map[rowKey]goja.Value{},
		variables: map[string]goja.Value{},
	}
	h.loading, h.quotas.logLines = r, 0
	r.linker.Provide("realmsmith/host", h.namespace(moduleMembers(r)))
	h.loading = nil
	r.linker.Provide("realmsmith/protocol", h.protocol)
	loading := &Loading{host: h, registry: r}
	if h.Simulator != nil {
		r.linker.Provide(simulatorName, h.simulatorModule())
		loading.waiting = append(loading.waiting, actionsLibrary(), testLibrary())
	}
	return loading
}

// Step evaluates modules for about as long as limit, and reports whether none is left. Modules only
// declare, so the world can go on between steps.
func (l *Loading) Step(limit time.Duration) (bool, error) {
	h := l.host
	h.loading = l.registry
	defer func() { h.loading = nil }()
	for start := time.Now(); len(l.waiting) > 0 && time.Since(start) < limit; l.waiting = l.waiting[1:] {
		module := l.waiting[0]
		at := modules.Location{File: module.Name}
		if fault := h.attempt(at, func() { l.registry.linker.Evaluate(module) }); fault != nil {
			return false, fault
		}
	}
	return len(l.waiting) == 0, nil
}

// Finish evaluates all that is left, in a runtime that has nothing else to do.
func (l *Loading) Finish() error {
	_, err := l.Step(math.MaxInt64)
	return err
}

// Collections lists those that the evaluated modules declared.
func (l *Loading) Collections() []saved.Collection { return l.registry.collections }

// Swap makes the loaded code the host's own. State, timers and handles stay as they are.
func (l *Loading) Swap() {
	h := l.host
	h.applyExtensions(l.registry)
	h.active = l.registry
	h.generation++
}

// declaring returns the registry that a declaration goes into, and where in the source it stands.
func (h *Host) declaring() (*registry, modules.Location) {
	if h.loading == nil || h.loading.linker.Loading() == nil {
		panic(h.typeError("can only be called while modules load, not from a handler"))
	}
	module := h.loading.linker.Loading()
	h.stack = h.rt.CaptureCallStack(0, h.stack[:0])
	for _, frame := range h.stack {
		if frame.SrcName() == module.Name {
			return h.loading, module.Locate(frame)
		}
	}
	return h.loading, modules.Location{File: module.Name}
}

// playing refuses what would change the game from a module's top level, which runs in every worker and
// again on each reload.
func (h *Host) playing() {
	if h.loading != nil {
		panic(h.typeError("cannot be called while modules load; call it from a handler"))
	}
}
