package headless

import (
	"testing"

	"realmsmith/engine/internal/seam"
)

// In a cluster a character's gateway and its worlds each tell the realm of it, and any of them may be the slowest.
func TestTheRealmPutsNewsFromSeveralNodesInOrder(t *testing.T) {
	const one, two, elsewhere = seam.SessionID(1<<32 | 1), seam.SessionID(1<<32 | 2), seam.SessionID(2<<32 | 1)
	on := func(session seam.SessionID, character uint32, stay seam.Stay, mapID uint32) seam.Summary {
		return seam.Summary{Session: session, Character: character, Stay: stay, Map: mapID, Name: string(rune('A' + character - 1))}
	}
	off := func(session seam.SessionID, character uint32, stay seam.Stay) seam.Offline {
		return seam.Offline{Session: session, Character: character, Stay: stay}
	}
	for name, c := range map[string]struct {
		news []any
		want string
	}{
		"the logout overtakes the login":      {[]any{off(one, 1, 5), on(one, 1, 5, 0)}, ""},
		"the new map overtakes the old":       {[]any{on(one, 1, 6, 1), on(one, 1, 5, 0)}, "A1"},
		"a second login overtakes the logout": {[]any{on(one, 1, 5, 0), on(one, 1, 9, 1), off(one, 1, 5)}, "A1"},
		"another gateway overtakes the first": {[]any{on(one, 1, 5, 0), on(elsewhere, 1, 9, 1), on(one, 1, 5, 0), seam.NodeLost{Node: 1}}, "A1"},
		"another character overtakes":         {[]any{on(one, 1, 5, 0), on(one, 2, 3, 1), on(one, 1, 5, 0), off(one, 1, 5)}, "B1"},
		"a gateway is lost":                   {[]any{on(one, 1, 5, 0), on(two, 2, 5, 0), on(elsewhere, 3, 5, 0), seam.NodeLost{Node: 1}}, "C0"},
	} {
		t.Run(name, func(t *testing.T) {
			w, err := New(Setup{})
			if err != nil {
				t.Fatal(err)
			}
			defer w.Close()
			for _, message := range c.news {
				w.Bus().ToRealm().Post(message)
			}
			answer, err := seam.Ask[seam.Evaluation](t.Context(), w.Bus(), stepping{w}, seam.Evaluate{
				Pack: "core", Code: `realm.members().map((member) => member.name + member.map).join()`,
			})
			if err != nil || answer.Value != `"`+c.want+`"` {
				t.Errorf("got %+v, %v; want %q online", answer, err, c.want)
			}
		})
	}
}

// stepping is the realm's inbox, which is read at once.
type stepping struct{ *World }

func (s stepping) Post(message any) {
	s.Bus().ToRealm().Post(message)
	s.Advance(0)
}

func (stepping) PostPacket(seam.Packet) bool { return false }
