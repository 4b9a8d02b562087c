package worker

import (
	"bytes"
	"maps"
	"time"

	"realmsmith/content"
	"realmsmith/engine/internal/realm"
	"realmsmith/engine/internal/seam"
	"realmsmith/netcore/msg"
)

// RealmStore keeps the realm's script state.
type RealmStore interface {
	SaveRealmState(state []byte, done func(error))
}

// maxEarly bounds a session's messages that wait for the news of its character.
const maxEarly = 64

// Realm runs what spans maps.
type Realm struct {
	*Loop
	store RealmStore
	// directory is nil until Start.
	directory *realm.Directory
	// early holds the messages that have overtaken their sender's Summary.
	early  map[seam.SessionID][]seam.Packet
	saving saveSchedule
}

// NewRealm returns a realm that needs its first Swap and then Start.
func NewRealm(options Options, store RealmStore) (*Realm, error) {
	r := &Realm{store: store, early: map[seam.SessionID][]seam.Packet{}, saving: saveSchedule{due: never}}
	var err error
	r.Loop, err = newLoop(options, r)
	return r, err
}

// Start restores the realm's stored state and tells the rules.
func (r *Realm) Start(stored []byte) error {
	directory := realm.NewDirectory()
	if err := r.Host.StartRealm(directory, stored); err != nil {
		return err
	}
	r.directory = directory
	return nil
}

func (r *Realm) receive(letter seam.Letter) {
	if r.directory == nil {
		return
	}
	switch message := letter.Message.(type) {
	case nil:
		r.handle(letter.Packet)
	case seam.Summary:
		r.update(message)
	case seam.Offline:
		delete(r.early, message.Session)
		if member := r.directory.BySession(message.Session); member != nil && member.Character == message.Character && member.Stay <= message.Stay {
			r.remove(member)
		}
		r.directory.End(message.Character, message.Stay)
	case seam.NodeLost:
		maps.DeleteFunc(r.early, func(session seam.SessionID, _ []seam.Packet) bool { return session.Node() == message.Node })
		for _, member := range r.directory.Members() {
			if member.Session.Node() == message.Node {
				r.remove(member)
			}
		}
	case seam.Deleted:
		r.Host.CharacterDeleted(message.Character)
	case seam.Topic:
		r.Host.TopicToRealm(message)
	case seam.Question:
		r.Host.Evaluate(nil, message.Subject.(seam.Evaluate), func(answer any) { r.Host.Bus.Answer(message, answer) })
	}
}

func (r *Realm) handle(packet seam.Packet) {
	member := r.directory.BySession(packet.Session)
	if member == nil {
		if early := r.early[packet.Session]; len(early) < maxEarly {
			packet.Body = bytes.Clone(packet.Body)
			r.early[packet.Session] = append(early, packet)
		}
		return
	}
	if err := r.Host.MemberMessage(member, packet); err != nil {
		r.Host.Log.Debug("ignored a malformed message", "character", member.Name, "message", msg.Opcode(packet.Opcode), "error", err)
	}
}

func (r *Realm) update(summary seam.Summary) {
	if r.directory.Outdated(summary) {
		return
	}
	if member := r.directory.BySession(summary.Session); member != nil && member.Character == summary.Character {
		member.Summary = summary
		return
	}
	// The news that these have left is still on its way.
	for _, former := range []*realm.Member{r.directory.BySession(summary.Session), r.directory.ByCharacter(summary.Character)} {
		if former != nil {
			r.remove(former)
		}
	}
	member := &realm.Member{Summary: summary, Client: r.Host.Bus.Client(summary.Session)}
	r.directory.Add(member)
	r.Host.MemberOnline(member)
	for _, packet := range r.early[summary.Session] {
		r.handle(packet)
	}
	delete(r.early, summary.Session)
}

func (r *Realm) remove(member *realm.Member) {
	r.Host.MemberOffline(member)
	r.directory.Remove(member)
}

func (r *Realm) tick() {
	if due, thorough := r.saving.tick(r.now); due {
		r.save(thorough)
	}
}

func (r *Realm) save(thorough bool) {
	if r.directory == nil {
		return
	}
	state, log := r.Host.SaveRealm(thorough), r.Host.Log
	if state == nil {
		return
	}
	r.store.SaveRealmState(state, func(err error) {
		if err != nil {
			log.Error("the realm's state was not saved", "error", err)
		}
	})
}

func (*Realm) ticked(time.Duration) {}

func (r *Realm) nextTick() int64 { return r.saving.due }

func (*Realm) reloaded(*content.Catalog, []content.Change) {}

func (r *Realm) finish() bool {
	r.drain()
	r.save(true)
	return true
}
