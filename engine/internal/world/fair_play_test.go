package world

import (
	"testing"

	"realmsmith/netcore/msg"
)

// runner is a client that the test moves by hand, on a clock of its own.
type runner struct {
	*Player
	t        *testing.T
	now      int64
	offences []string
}

func newRunner(t *testing.T) *runner {
	w := worldOf(t, 0)
	r := &runner{Player: w.players[0], t: t, now: 1_000_000}
	w.env.Now = func() int64 { return r.now }
	w.env.Offended = func(_ *Player, offence string) { r.offences = append(r.offences, offence) }
	return r
}

// goOn takes steps of so many yards forward and up, each so many milliseconds after the last.
func (r *runner) goOn(steps int, every int64, forward, up float32, flags msg.MovementFlags) {
	for range steps {
		r.now += every
		to := r.Place().Vector
		to.X, to.Z = to.X+forward, to.Z+up
		check(r.t, r.HandleMovement(msg.MSG_MOVE_HEARTBEAT, (&msg.MovementInfo{Flags: flags, Position: to}).Append(nil)))
	}
}

func (r *runner) acknowledgeRoot(forward float32) {
	ack := msg.MoveAck{Counter: r.control.counter, Info: msg.MovementInfo{Position: msg.Vector{X: r.Place().X + forward}}}
	check(r.t, r.HandleMovement(msg.CMSG_FORCE_MOVE_ROOT_ACK, ack.Append(nil)))
}

func TestMovementIsHeldToWhatTheGameAllows(t *testing.T) {
	const running, jumping = msg.MovementFlagsForward, msg.MovementFlagsJumping
	for name, c := range map[string]struct {
		play    func(*runner)
		offence string
	}{
		"running for minutes": {func(r *runner) { r.goOn(600, 500, 3.5, 1, running) }, ""},
		"a lag burst": {func(r *runner) {
			r.goOn(100, 500, 3.5, 0, running)
			r.now += 9000
			r.goOn(18, 0, 3.5, 0, running)
			r.goOn(100, 500, 3.5, 0, running)
		}, ""},
		"a long fall": {func(r *runner) { r.goOn(60, 500, 3.5, -30, jumping) }, ""},
		"a knock-back": {func(r *runner) {
			r.KnockBack(0, 60, 20)
			r.goOn(4, 500, 30, 8, jumping)
			r.goOn(4, 500, 30, -8, jumping)
		}, ""},
		"a slow that it has not heard of": {func(r *runner) {
			r.SetSpeed(Run, 30)
			r.SetSpeed(Run, 1)
			r.goOn(10, 500, 15, 0, running)
		}, ""},
		"running until it hears of a root": {func(r *runner) {
			r.SetMode(Root, true)
			r.goOn(4, 500, 3.5, 0, running)
			r.acknowledgeRoot(3)
			r.goOn(4, 500, 0, 0, 0)
		}, ""},
		"half as fast again": {func(r *runner) { r.goOn(100, 500, 5.25, 0, running) }, "moving too fast"},
		"a leap across":      {func(r *runner) { r.goOn(1, 60_000, 40, 0, running) }, "teleporting"},
		"a leap up":          {func(r *runner) { r.goOn(1, 500, 0, 40, running) }, "teleporting"},
		"wings":              {func(r *runner) { r.goOn(1, 500, 1, 1, msg.MovementFlagsFlying) }, "flying"},
		"never landing":      {func(r *runner) { r.goOn(40, 500, 3, 1, jumping) }, "flying"},
		"leaving a root": {func(r *runner) {
			r.SetMode(Root, true)
			r.acknowledgeRoot(0)
			r.goOn(1, 500, 3.5, 0, running)
		}, "moving while rooted"},
		"never admitting to a root": {func(r *runner) { r.SetMode(Root, true); r.goOn(30, 500, 3.5, 0, running) }, "moving while rooted"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRunner(t)
			c.play(r)
			if got := append(r.offences, "")[0]; got != c.offence || (r.control.teleport != 0) != (got != "") {
				t.Errorf("got the offence %q, want %q; put back: %v", got, c.offence, r.control.teleport != 0)
			}
		})
	}
}
