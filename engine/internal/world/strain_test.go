package world

import (
	"testing"

	"realmsmith/content"
	"realmsmith/engine/internal/saved"
	"realmsmith/netcore/msg"
)

// ear counts what a client is sent.
type ear map[msg.Opcode]int

func (ear) Notify(any) {}

func (e ear) Send(frames []byte) {
	for opcode, _, rest, ok := msg.SplitFrame(frames); ok; opcode, _, rest, ok = msg.SplitFrame(rest) {
		e[opcode]++
	}
}

func worldOf(t testing.TB, distances ...float32) *World {
	catalog, err := content.Build(nil, nil, content.NewScratchNumbers())
	if err != nil {
		t.Fatal(err)
	}
	w := New(&Env{Now: func() int64 { return 0 }, Catalog: catalog, Rules: noRules{}, ViewDistance: 100}, 0, 0)
	for i, x := range distances {
		w.NewPlayer(&saved.Character{ID: uint32(i + 1), Place: saved.Place{X: x}}, saved.Player, ear{}).Enter()
	}
	return w
}

func TestStrainCutsBackInOrderAndSparesAPlayersOwn(t *testing.T) {
	w := worldOf(t, 0, 10, 45, 105)
	mover, step := w.players[0], new(msg.MovementInfo).Append(nil)
	type heard struct{ beats, stops, emotes int }
	own, all := heard{emotes: 1}, heard{16, 1, 1}
	for _, stage := range []struct {
		strain Strain
		want   [4]heard
	}{
		{Unstrained, [4]heard{own, all, all, all}},
		{Shedding, [4]heard{own, {8, 1, 0}, {8, 1, 0}, {8, 1, 0}}},
		{Thinning, [4]heard{own, {8, 1, 0}, {2, 1, 0}, {2, 1, 0}}},
		{VeryShortsighted, [4]heard{own, {8, 1, 0}, {2, 1, 0}, {}}},
		{Unstrained, [4]heard{own, all, all, all}},
	} {
		w.env.Strain = stage.strain
		w.Tick()
		for range 16 {
			_ = mover.HandleMovement(msg.MSG_MOVE_HEARTBEAT, step)
		}
		_ = mover.HandleMovement(msg.MSG_MOVE_STOP, step)
		mover.broadcast(msg.SMSG_EMOTE, &msg.ServerEmote{GUID: mover.GUID}, nil)
		w.Flush()
		for i, p := range w.players {
			e := p.Client.(ear)
			if got := (heard{e[msg.MSG_MOVE_HEARTBEAT], e[msg.MSG_MOVE_STOP], e[msg.SMSG_EMOTE]}); got != stage.want[i] {
				t.Errorf("at strain %d player %d heard %+v, want %+v", stage.strain, i, got, stage.want[i])
			}
			clear(e)
		}
	}
}
