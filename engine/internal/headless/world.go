// Package headless runs a whole realm with no sockets: simulated clients, a seed, and a clock that moves
// only when asked. Packs' tests run in it, and so do the engine's.
package headless

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"realmsmith/content"
	"realmsmith/content/terrain"
	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/game"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/script"
	"realmsmith/engine/internal/script/modules"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store"
	"realmsmith/engine/internal/world"
	"realmsmith/netcore/msg"
)

const (
	// TickMilliseconds is how far each tick moves the clock.
	TickMilliseconds = 50
	// epoch is noon UTC on 22 August 2006, so that no test depends on the day that it runs.
	epoch = 1_156_248_000_000
	// patience is how many ticks the simulator gives the server to finish something.
	patience     = 100
	viewDistance = 100
)

// Setup describes a headless world.
type Setup struct {
	Base *content.Base
	// Terrain may be nil. Open it with Wait, or tests will depend on the speed of the disk.
	Terrain *terrain.Terrain
	// PacksDir is read, and read again on a reload, unless Source is set.
	PacksDir string
	Source   *game.Source
	Tests    []*modules.Module
	Seed     uint64
	// Sample, if not 0, is how many entries of a list a sweep takes.
	Sample int
	// Budget is that of one handler. The default is generous, for tests that do much in one go.
	Budget time.Duration
	Log    *slog.Logger
}

// World is a realm under test. It is used on one goroutine.
type World struct {
	*game.Game
	Store *store.Store
	// Faults are the script errors so far.
	Faults []*modules.Fault

	now     int64
	sample  int
	clients []*client
}

// New starts a world. Close it when done.
func New(setup Setup) (*World, error) {
	database, err := store.OpenInMemory()
	if err != nil {
		return nil, err
	}
	w := &World{Store: database, now: epoch, sample: setup.Sample}
	w.Game, err = game.New(game.Options{
		Store: database, Base: setup.Base, Terrain: setup.Terrain, PacksDir: setup.PacksDir, Log: cmp.Or(setup.Log, slog.New(slog.DiscardHandler)),
		// With one worker, a test can hold the handles of every map.
		Bus: seam.NewBus(1), ViewDistance: viewDistance, Seed: cmp.Or(setup.Seed, 1), ScriptBudget: cmp.Or(setup.Budget, 10*time.Second),
		RealmName: "Test", Greeting: "Welcome to the test.", Rates: config.Default().Rates,
		Simulation: &game.Simulation{
			Clock: func() int64 { return w.now }, Simulator: w, Source: setup.Source, Tests: setup.Tests,
			Faulted: func(fault *modules.Fault) { w.Faults = append(w.Faults, fault) },
		},
	})
	if err != nil {
		return nil, errors.Join(err, database.Close())
	}
	return w, nil
}

// Close frees the world's database.
func (w *World) Close() error { return w.Store.Close() }

// SampleSize is how many entries of a list a sweep takes, or 0 for all.
func (w *World) SampleSize() int { return w.sample }

// Advance runs the ticks of so many milliseconds, and at least one.
func (w *World) Advance(milliseconds int64) {
	for end := w.now + max(milliseconds, 1); w.now < end; {
		const second, minute = 1000, 60_000
		if end-w.now > minute && !slices.ContainsFunc(w.clients, func(c *client) bool { return c.online }) {
			w.now += second
		} else {
			w.now += TickMilliseconds
		}
		w.Step()
		w.Store.Flush()
		for _, c := range w.clients {
			c.react()
		}
	}
}

func (w *World) until(what string, done func() bool) error {
	for range patience {
		if w.Advance(0); done() {
			return nil
		}
	}
	return fmt.Errorf("the server never finished %s", what)
}

// Join creates a character and enters the world with it. It returns the number of its client.
func (w *World) Join(character *saved.Character, access saved.Access, at *saved.Place) (int, error) {
	number := len(w.clients)
	account, err := w.Store.CreateAccount(fmt.Sprint("TESTER", number), store.Secret{}, access)
	if err != nil {
		return 0, err
	}
	c := &client{world: w, session: seam.SessionID(number + 1), account: account, character: w.Store.NewCharacterID(), access: access}
	w.clients = append(w.clients, c)
	w.Bus().Local.Attach(c.session, c)
	character.ID, character.Account = c.character, account
	w.Bus().ToWorkers(seam.Create{Session: c.session, Character: character})
	if w.Advance(0); c.created == nil {
		return 0, fmt.Errorf("the rules refused a character of race %d and class %d", character.Race, character.Class)
	}
	if at != nil {
		if at.Map == script.StartMap {
			at.Map = c.created.Place.Map
		}
		c.created.Place = *at
	}
	if err := w.Store.CreateCharacter(c.created); err != nil {
		return 0, err
	}
	return number, w.Rejoin(number)
}

// Leave drops a client's connection.
func (w *World) Leave(client int) error {
	c := w.clients[client]
	if !c.online {
		return nil
	}
	return w.until("logging out", func() bool {
		if c.online {
			w.Bus().ToWorkers(seam.Leave{Session: c.session})
		}
		return !c.online
	})
}

// Rejoin logs a client in again, from what was saved.
func (w *World) Rejoin(client int) error {
	c := w.clients[client]
	if err := w.Leave(client); err != nil {
		return err
	}
	character, err := w.Store.Character(c.account, c.character)
	if err != nil {
		return err
	}
	c.enter(character, true)
	return w.until("entering the world", func() bool { return w.Player(client) != nil })
}

// Send hands the server a client's message and runs a tick, and the next if the player is changing map.
func (w *World) Send(client int, packet seam.Packet) error {
	c := w.clients[client]
	if err := c.post(packet); err != nil {
		return err
	}
	return w.until("changing map", func() bool { return !c.online || w.Player(client) != nil })
}

// SendMessage is Send for a message made in Go.
func (w *World) SendMessage(client int, message msg.Message) error {
	return w.Send(client, packetOf(message))
}

// Player is nil while the client's character is in no world.
func (w *World) Player(client int) *world.Player {
	return w.Workers[0].Player(w.clients[client].session)
}

// Received returns the bodies of one kind of message, since the client joined or was cleared.
func (w *World) Received(client int, opcode msg.Opcode) [][]byte {
	c := w.clients[client]
	c.read()
	return c.received[opcode]
}

// Clear forgets what a client has received.
func (w *World) Clear(client int) {
	c := w.clients[client]
	c.read()
	clear(c.received)
}
