package worker

import (
	"time"

	"realmsmith/content"
	"realmsmith/engine/internal/realm"
	"realmsmith/engine/internal/seam"
	"realmsmith/netcore/msg"
)

// RealmStore keeps the realm's script state.
type RealmStore interface {
	RealmState() ([]byte, error)
	SaveRealmState(state []byte, done func(error))
}

// Realm runs what spans maps.
type Realm struct {
	*Loop
	store     RealmStore
	directory *realm.Directory
	saving    saveSchedule
}

// NewRealm returns a realm that needs its first Swap and then Start.
func NewRealm(options Options, store RealmStore) (*Realm, error) {
	r := &Realm{store: store, directory: realm.NewDirectory(), saving: saveSchedule{due: never}}
	var err error
	r.Loop, err = newLoop(options, r)
	return r, err
}

// Start restores the realm's state and tells the rules.
func (r *Realm) Start() error {
	stored, err := r.store.RealmState()
	if err != nil {
		return err
	}
	return r.Host.StartRealm(r.directory, stored)
}

func (r *Realm) receive(letter seam.Letter) {
	switch message := letter.Message.(type) {
	case nil:
		r.handle(letter.Packet)
	case seam.Summary:
		r.update(message)
	case seam.Offline:
		if member := r.directory.BySession(message.Session); member != nil {
			r.Host.MemberOffline(member)
			r.directory.Remove(member)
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
		return
	}
	if err := r.Host.MemberMessage(member, packet); err != nil {
		r.Host.Log.Debug("ignored a malformed message", "character", member.Name, "message", msg.Opcode(packet.Opcode), "error", err)
	}
}

func (r *Realm) update(summary seam.Summary) {
	if member := r.directory.BySession(summary.Session); member != nil {
		member.Summary = summary
		return
	}
	member := &realm.Member{Summary: summary, Client: r.Host.Bus.Client(summary.Session)}
	r.directory.Add(member)
	r.Host.MemberOnline(member)
}

func (r *Realm) tick() {
	if due, thorough := r.saving.tick(r.now); due {
		r.save(thorough)
	}
}

func (r *Realm) save(thorough bool) {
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
