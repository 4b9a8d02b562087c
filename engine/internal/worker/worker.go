package worker

import (
	"strings"

	"realmsmith/content"
	"realmsmith/content/terrain"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/world"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

// Worker runs the worlds of some maps, and the players in them.
type Worker struct {
	*Loop
	env   world.Env
	sites []*site
	// seats is in order of arrival, which keeps a seeded run repeatable.
	seats     []*seat
	bySession map[seam.SessionID]*seat
	// walksDue is when saveWalks next looks.
	walksDue int64

	stopwatch stopwatch
	cutBack   bool
	strain    strainGauge
}

// Sight is how a worker's worlds reach their clients.
type Sight struct {
	ViewDistance float32
	// CompressFrom is the size of the smallest update that is compressed.
	CompressFrom int
	// CutBack lets it send less when it is overloaded.
	CutBack bool
	// CheckMovement holds players to the speeds that they were given.
	CheckMovement bool
}

// NewWorker returns a worker that has no code until its first Swap.
func NewWorker(options Options, sight Sight, ground *terrain.Terrain) (*Worker, error) {
	w := &Worker{bySession: map[seam.SessionID]*seat{}, cutBack: sight.CutBack}
	var err error
	if w.Loop, err = newLoop(options, w); err != nil {
		return nil, err
	}
	w.env = world.Env{Now: w.Host.Now, Rules: w.Host, ViewDistance: sight.ViewDistance, Terrain: ground.NewQuery()}
	w.env.Compressor = &update.Compressor{From: sight.CompressFrom}
	if sight.CheckMovement {
		w.env.Offended = w.offended
	}
	return w, nil
}

func (w *Worker) offended(p *world.Player, offence string) {
	at := p.Place()
	w.Host.Log.Warn("a player was put back", "character", p.Character.Name, "for", offence, "map", p.World.Map, "x", at.X, "y", at.Y, "z", at.Z)
}

// Player returns the player of a session, or nil.
func (w *Worker) Player(session seam.SessionID) *world.Player {
	if s := w.bySession[session]; s != nil {
		return s.player
	}
	return nil
}

func (w *Worker) receive(letter seam.Letter) {
	switch message := letter.Message.(type) {
	case nil:
		if s := w.bySession[letter.Packet.Session]; s != nil {
			w.stopwatch.start()
			w.handle(s, letter.Packet)
			w.stopwatch.charge(s.player.World, world.PhaseMessages)
		}
	case seam.Create:
		w.create(message)
	case seam.Enter:
		w.admit(message)
	case seam.Leave:
		if s := w.bySession[message.Session]; s != nil {
			s.player.LogOut()
		}
		w.turnAway(func(order seam.Enter) bool { return order.Session == message.Session })
	case seam.NodeLost:
		for _, s := range w.seats {
			if s.session.Node() == message.Node {
				s.player.LogOut()
			}
		}
		w.turnAway(func(order seam.Enter) bool { return order.Session.Node() == message.Node })
	case seam.RealmMoved:
		for _, s := range w.seats {
			s.published = seam.Summary{}
			w.publish(s)
		}
	case seam.Topic:
		w.deliver(message)
	case seam.Announcement:
		w.announce(message)
	case seam.Question:
		w.answer(message)
	}
}

func (w *Worker) deliver(message seam.Topic) {
	for each := range w.worlds() {
		if message.Character == 0 {
			w.Host.TopicToWorld(message, each)
		} else if recipient := each.Find(uint64(message.Character)); recipient != nil {
			w.Host.TopicToPlayer(message, recipient.Player)
		}
	}
}

func (w *Worker) announce(message seam.Announcement) {
	// A single bar begins a colour or a link on the client.
	text := strings.ReplaceAll(strings.ReplaceAll(message.Text, "|", "||"), "\x00", "")
	for _, s := range w.seats {
		if s.player.Access >= message.Access {
			s.player.SendMessage(&msg.ServerMessageChat{Type: msg.ChatTypeSystem, Text: text})
		}
	}
}

func (w *Worker) tick() {
	w.stopwatch.start()
	for each := range w.worlds() {
		each.Tick()
		w.stopwatch.charge(each, world.PhaseMoving)
	}
	for _, s := range w.seats {
		w.releaseHeld(s)
	}
	w.seeOff()
	w.stopwatch.start()
	for each := range w.worlds() {
		each.Flush()
		w.stopwatch.charge(each, world.PhaseSending)
	}
	// Clients wait for none of this.
	for _, s := range w.seats {
		w.keepUp(s)
	}
	w.saveWalks()
	w.tendSites()
}

func (w *Worker) nextTick() int64 {
	due := int64(never)
	for _, s := range w.sites {
		if s.world != nil && (s.world.Busy() || s.world.Closing) {
			return w.now
		}
		due = min(due, s.saving.due)
	}
	return due
}

func (w *Worker) reloaded(catalog *content.Catalog, changes []content.Change) {
	w.env.Catalog = catalog
	for each := range w.worlds() {
		w.Host.Reloaded(each, changes)
	}
}

func (w *Worker) finish() bool {
	for _, s := range w.seats {
		s.player.LogOut()
	}
	w.seeOff()
	w.turnAway(func(seam.Enter) bool { return true })
	if len(w.seats) > 0 {
		return false
	}
	for each := range w.worlds() {
		each.Closing = true
	}
	w.tendSites()
	return true
}
