package worker

import (
	"bytes"
	"slices"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/world"
	"realmsmith/netcore/msg"
)

const (
	// messagesPerTick is how many of one player's messages the rules get in a tick, so that a burst delays nobody else.
	messagesPerTick = 32
	// maxHeld bounds the messages that wait for their turn, or for a transfer while the disk is slow.
	maxHeld = 512
)

// seat is a session's stay on a worker, from Enter until its character is handed to the store.
type seat struct {
	session seam.SessionID
	stay    seam.Stay
	player  *world.Player
	// held are the messages that came while the ledger had the player reserved, or beyond its share of the tick.
	held    []seam.Packet
	handled int
	// warned is set once the rules have been told that the player is leaving.
	warned bool

	published seam.Summary
	saving    saveSchedule
}

// create runs the rules for a new character in a world of its own, which nobody enters.
func (w *Worker) create(order seam.Create) {
	client, stage := w.Host.Bus.Client(order.Session), world.New(&w.env, 0, 0)
	p := stage.NewPlayer(order.Character, saved.Player, seam.Nobody)
	var created seam.Created
	// Rules that failed have given it no level.
	if w.Host.Restore(p) == nil && w.Host.CharacterCreating(p) && p.Level() > 0 {
		w.Host.Unsaved(p, true)
		created.Character = w.Host.Snapshot(p)
	}
	p.Leave()
	stage.Close()
	client.Notify(created)
}

func (w *Worker) enter(into *world.World, order seam.Enter) {
	client := w.Host.Bus.Client(order.Session)
	if double := into.Find(uint64(order.Character.ID)); double != nil {
		// Its gateway is lost, and the news of that is still on its way.
		double.Player.LogOut()
		client.Notify(seam.Redirected{})
		return
	}
	into.Closing = false
	p := into.NewPlayer(order.Character, order.Access, client)
	if err := w.Host.Restore(p); err != nil {
		// Playing on would save over what could not be read.
		w.Host.Log.Error("a character cannot be loaded", "character", order.Character.Name, "error", err)
		p.Leave()
		client.Notify(seam.Left{})
		return
	}
	s := &seat{session: order.Session, stay: order.Stay, player: p, saving: characterSchedule(order.Character.ID)}
	w.seats, w.bySession[order.Session] = append(w.seats, s), s
	w.publish(s)
	if order.Login {
		greet(p, order)
	}
	w.Host.Enter(p, order.Login)
}

// greet sends what the session knows and the rules do not.
func greet(p *world.Player, order seam.Enter) {
	at := p.Place()
	p.SendMessage(&msg.ServerLoginVerifyWorld{Map: p.World.Map, Position: at.Vector, Orientation: at.Orientation})
	times := msg.BeginFrame(nil, msg.SMSG_ACCOUNT_DATA_TIMES)
	for _, digest := range order.AccountData {
		times = append(times, digest[:]...)
	}
	msg.EndFrame(times, 0)
	p.Send(times)
	p.SendMessage(&msg.ServerTutorialFlags{Flags: order.Tutorials})
}

func (w *Worker) handle(s *seat, packet seam.Packet) {
	switch {
	case world.Handles(msg.Opcode(packet.Opcode)), len(s.held) == 0 && s.hasTurn():
		w.run(s, packet)
	case len(s.held) < maxHeld:
		packet.Body = bytes.Clone(packet.Body)
		s.held = append(s.held, packet)
	}
}

func (s *seat) hasTurn() bool { return !s.player.Reserved && s.handled < messagesPerTick }

func (w *Worker) run(s *seat, packet seam.Packet) {
	p, opcode := s.player, msg.Opcode(packet.Opcode)
	var err error
	switch {
	case p.Departure() != world.Staying:
	case world.Handles(opcode):
		err = p.HandleMovement(opcode, packet.Body)
	default:
		s.handled++
		err = w.Host.PlayerMessage(p, packet)
	}
	if err != nil {
		w.Host.Log.Debug("ignored a malformed message", "character", p.Character.Name, "message", opcode, "error", err)
	}
}

func (w *Worker) releaseHeld(s *seat) {
	for ; len(s.held) > 0 && s.hasTurn(); s.held = s.held[1:] {
		w.run(s, s.held[0])
	}
	s.handled = 0
}

// seeOff saves and removes those who are leaving. One that the ledger has reserved waits for it.
func (w *Worker) seeOff() {
	for _, s := range w.seats {
		if p := s.player; p.Departure() != world.Staying && !p.Reserved && !s.warned {
			s.warned = true
			w.Host.PlayerLeaving(p)
		}
	}
	w.seats = slices.DeleteFunc(w.seats, func(s *seat) bool {
		if !s.warned || s.player.Reserved {
			return false
		}
		w.release(s)
		return true
	})
}

func (w *Worker) release(s *seat) {
	p, log := s.player, w.Host.Log
	w.Host.Unsaved(p, true)
	character, client := w.Host.Snapshot(p), p.Client
	var outcome any = seam.Left{}
	if p.Departure() == world.ChangingMap {
		outcome = seam.Transferring{Character: character, Voyage: p.Voyage()}
	}
	p.Leave()
	delete(w.bySession, s.session)
	w.Host.Store.Save(character, func(err error) {
		if err != nil {
			log.Error("a character was not saved", "character", character.Name, "error", err)
			outcome = seam.Left{}
		}
		client.Notify(outcome)
	})
}

// keepUp tells the realm and the store what has changed about a player.
func (w *Worker) keepUp(s *seat) {
	w.publish(s)
	p, log := s.player, w.Host.Log
	if p.Reserved {
		return
	}
	due, thorough := s.saving.tick(w.now)
	if !due {
		return
	}
	w.stopwatch.start()
	defer w.stopwatch.charge(p.World, world.PhaseSaving)
	if !w.Host.Unsaved(p, thorough) {
		return
	}
	character := w.Host.Snapshot(p)
	w.Host.Store.Save(character, func(err error) {
		if err != nil {
			log.Error("a character was not saved", "character", character.Name, "error", err)
		}
	})
}

func (w *Worker) publish(s *seat) {
	p, c := s.player, &s.player.Character
	summary := seam.Summary{
		Session: s.session, Stay: s.stay, Character: c.ID, Account: c.Account, Access: p.Access, Name: c.Name,
		Race: c.Race, Class: c.Class, Level: p.Level(), Map: p.World.Map, Zone: c.Zone,
	}
	if summary != s.published {
		s.published = summary
		w.Host.Bus.ToRealm().Post(summary)
	}
}
