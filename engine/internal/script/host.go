// Package script hosts the packs' JavaScript: one runtime per worker, kept across reloads. A Host is used
// only on its worker's goroutine.
//
// The api_*.go files declare each binding once, with its type and its documentation. The runtime's
// objects and scripts/types/host.d.ts are both made from those tables.
package script

//go:generate go run ./hostgen ../../../scripts/types/host.d.ts

import (
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/dop251/goja"

	"realmsmith/content"
	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/ledger"
	"realmsmith/engine/internal/script/guard"
	"realmsmith/engine/internal/script/jswire"
	"realmsmith/engine/internal/script/modules"
	"realmsmith/engine/internal/script/plain"
	"realmsmith/engine/internal/seam"
	"realmsmith/netcore/msg"
)

// Config is what a host needs from around it.
type Config struct {
	Log *slog.Logger
	// LogsLoading lets the console speak while modules load.
	LogsLoading bool
	// Now is the game's clock, in epoch milliseconds.
	Now    func() int64
	Random *rand.Rand
	// Budget is how long one handler may run.
	Budget time.Duration

	RealmName, Greeting string
	Rates               config.Rates

	Bus   *seam.Bus
	Store seam.Store
	// Later runs a function on the host's goroutine. Any goroutine may call it.
	Later func(func())
	// Faulted is told of each fault that is logged.
	Faulted func(*modules.Fault)
	// Unhandled is told of each client message that no rule takes.
	Unhandled func(msg.Opcode)
	// Reload asks for a reload, without waiting for it.
	Reload func()
	// Simulator plays the clients when packs are tested, and is nil on a server.
	Simulator Simulator
}

// Host runs scripts.
type Host struct {
	Config
	rt       *goja.Runtime
	watchdog *guard.Watchdog
	data     *plain.Data
	ledger   *ledger.Ledger

	classes    [classCount]*boundClass
	controls   *goja.Object
	protocol   *goja.Object
	reflection reflection

	// active is the code in use. loading is the code whose modules are being evaluated at this moment.
	active, loading *registry
	// headStart is the next load, begun early.
	headStart  *Loading
	generation int32
	stateSlots map[stateName]int
	timers     timerQueue

	calls
	realm  *handle
	recent recentHandles
	// simulation holds the steps that a test has asked for.
	simulation []func()
	// restoring is the owner whose data is being decoded, so that its handles can be found again.
	restoring *handle
	// member is the binding that was entered last, for error messages.
	member string
	// frame, encoded and stack are buffers to use again.
	frame, encoded []byte
	stack          []goja.StackFrame
}

// NewHost returns a host that has no code until its first Swap.
func NewHost(config Config) (*Host, error) {
	rt := goja.New()
	rt.SetParserOptions(modules.NoFiles)
	rt.SetRandSource(config.Random.Float64)
	rt.SetTimeSource(func() time.Time { return time.UnixMilli(config.Now()) })
	h := &Host{Config: config, rt: rt, watchdog: guard.NewWatchdog(rt, config.Budget), stateSlots: map[stateName]int{}}
	h.data = plain.New(rt, handles{h})
	h.ledger = &ledger.Ledger{Store: config.Store, Later: config.Later, Template: h.itemTemplate, NewFields: h.newItemFields}
	h.protocol = jswire.Constants(rt)
	h.prepareCalls()
	h.bindClasses()
	h.installConsole()
	return h, guard.Restrain(rt)
}

// registry returns the code that a script calling in belongs with.
func (h *Host) registry() *registry {
	if h.loading != nil {
		return h.loading
	}
	return h.active
}

func (h *Host) catalog() *content.Catalog {
	r := h.registry()
	r.readContent = true
	return r.Catalog
}

// callerPack is the pack whose file is calling a binding. Going by the file keeps a pack's state and
// timers its own in callbacks, after an await, and in functions that other packs import.
func (h *Host) callerPack() string {
	for _, depth := range [...]int{2, 0} {
		h.stack = h.rt.CaptureCallStack(depth, h.stack[:0])
		for i := range h.stack {
			if name := h.stack[i].SrcName(); modules.IsModule(name) {
				return modules.PackOf(name)
			}
		}
	}
	panic(h.typeError("must be called from a module"))
}

// take empties a buffer and borrows it, as a getter that runs meanwhile may need one too.
func take(buffer *[]byte) []byte {
	taken := (*buffer)[:0]
	*buffer = nil
	return taken
}

// must passes a script's exception on to the script that called.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
