package script

import (
	_ "embed"
	"errors"
	"math"
	"sync"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/script/jswire"
	"realmsmith/engine/internal/script/modules"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/world"
	"realmsmith/netcore/msg"
)

const (
	simulatorName = "realmsmith/simulator"
	testName      = "realmsmith/test"
	// StartMap stands, in a place to join at, for the map that the character starts on.
	StartMap = math.MaxUint32
	// maxIdleTicks is how long a test may wait on the game's own timers: an hour of 50 ms ticks.
	maxIdleTicks = 72_000
)

//go:embed testing.js
var testingSource []byte

// testLibrary is "realmsmith/test", written on the simulator's functions.
var testLibrary = sync.OnceValue(func() *modules.Module {
	module, err := modules.Compile(testName, testingSource)
	must(err)
	return module
})

// Simulator plays the clients of a test. Its methods are called while no script is running, unless
// they only read.
type Simulator interface {
	// Join creates a character and enters the world with it. It returns the number of the client.
	Join(character *saved.Character, access saved.Access, at *saved.Place) (int, error)
	Leave(client int) error
	Rejoin(client int) error
	Send(client int, packet seam.Packet) error
	// Advance runs the ticks of so many milliseconds, and at least one.
	Advance(milliseconds int64)

	// Player is nil while the client's character is in no world.
	Player(client int) *world.Player
	// Received returns the bodies of one kind of message.
	Received(client int, opcode msg.Opcode) [][]byte
	Clear(client int)
	// SampleSize is how many entries of a list a sweep takes, or 0 for all.
	SampleSize() int
}

// Test is one that a test file declares.
type Test struct {
	modules.Location
	Name string
	// Needs is "import", "starter", "terrain" or "".
	Needs string
	body  *handler
}

// Tests lists those of the loaded program.
func (h *Host) Tests() []*Test { return h.active.tests }

// RunTest runs a test until it ends or failed reports true. Its failures go to Config.Faulted.
func (h *Host) RunTest(test *Test, failed func() bool) error {
	promise := asPromise(h.call(test.body, hookKey{}, nil, test.body.run))
	h.settle()
	for idle := 0; promise != nil && promise.State() == goja.PromiseStatePending && !failed(); {
		if len(h.simulation) > 0 {
			step := h.simulation[0]
			h.simulation = h.simulation[1:]
			step()
		} else if idle++; idle > maxIdleTicks {
			return errors.New("the test waits for something that never happens")
		} else {
			h.Simulator.Advance(0)
		}
	}
	return nil
}

// simulate queues a step for RunTest to take once the script has yielded, and returns its promise.
func (h *Host) simulate(step func() (any, error)) goja.Value {
	promise, settle := h.request()
	// Made now, so that its stack has the line of the test.
	failure := h.rt.NewTypeError()
	h.simulation = append(h.simulation, func() {
		result, err := step()
		settle(func() goja.Value {
			if err != nil {
				must(failure.Set("message", err.Error()))
				panic(failure)
			}
			return h.rt.ToValue(result)
		})
	})
	return promise
}

func (h *Host) simulatorModule() *goja.Object {
	client := func(a arguments) int { return int(a.at(0).uint32()) }
	ofClient := func(name string, step func(int) error) member {
		return method(name+"(client: number)", "", func(_ *handle, a arguments) goja.Value {
			number := client(a)
			return h.simulate(func() (any, error) { return nil, step(number) })
		})
	}
	return h.namespace([]member{
		action("declare(name: string, options: object, body: () => unknown)", "", declareTest),
		method("join(options: object)", "", join),
		ofClient("leave", h.Simulator.Leave),
		ofClient("rejoin", h.Simulator.Rejoin),
		method("send(client: number, name: string, fields: object)", "", func(_ *handle, a arguments) goja.Value {
			definition := msg.ClientNamed(a.at(1).text())
			if definition == nil {
				panic(a.at(1).expected("the name of a message that a client sends"))
			}
			number, packet := client(a), seam.Packet{Opcode: uint16(definition.Opcode), Body: h.appendBody(nil, definition, a.at(2))}
			return h.simulate(func() (any, error) { return nil, h.Simulator.Send(number, packet) })
		}),
		method("advance(milliseconds: number)", "", func(_ *handle, a arguments) goja.Value {
			milliseconds := int64(a.at(0).between(0, maxDelay))
			return h.simulate(func() (any, error) {
				h.Simulator.Advance(milliseconds)
				return nil, nil
			})
		}),
		method("player(client: number)", "", func(_ *handle, a arguments) goja.Value {
			p := h.Simulator.Player(client(a))
			if p == nil {
				panic(a.typeError("the character is not in the world"))
			}
			return h.entityValue(p.Entity)
		}),
		method("received(client: number, name: string)", "", received),
		method("sampleSize()", "", func(*handle, arguments) goja.Value { return h.rt.ToValue(h.Simulator.SampleSize()) }),
		action("clear(client: number)", "", func(_ *handle, a arguments) { h.Simulator.Clear(client(a)) }),
	})
}

func declareTest(_ *handle, a arguments) {
	r, at := a.declaring()
	test := &Test{Location: at, Name: a.at(0).text(), body: a.newHandler("test", a.at(2).value)}
	if needs := a.at(1).options("needs").field("needs"); needs.given() {
		test.Needs = oneOf(needs, map[string]string{"import": "import", "starter": "starter", "terrain": "terrain"})
	}
	r.tests = append(r.tests, test)
}

func join(_ *handle, a arguments) goja.Value {
	options := a.at(0).options("name", "race", "class", "access", "at")
	character := &saved.Character{Name: options.field("name").text(), Race: options.field("race").uint8(), Class: options.field("class").uint8()}
	access := oneOf(options.field("access"), map[string]saved.Access{
		saved.Player.String(): saved.Player, saved.GameMaster.String(): saved.GameMaster, saved.Administrator.String(): saved.Administrator,
	})
	var at *saved.Place
	if given := options.field("at"); given.given() {
		place := given.place(0)
		at = &saved.Place{Map: given.field("map").uint32Or(StartMap), X: place.X, Y: place.Y, Z: place.Z, Orientation: place.Orientation}
	}
	return a.simulate(func() (any, error) { return a.Simulator.Join(character, access, at) })
}

func received(_ *handle, a arguments) goja.Value {
	definition := msg.ServerNamed(a.at(1).text())
	if definition == nil {
		panic(a.at(1).expected("the name of a message that a server sends"))
	}
	return array(a.Host, a.Simulator.Received(int(a.at(0).uint32()), definition.Opcode), func(body []byte) *goja.Object {
		message, err := jswire.Decode(a.rt, handles{a.Host}, definition, body)
		if err != nil {
			panic(a.typeError("%s", err))
		}
		return message
	})
}
