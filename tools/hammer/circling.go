package hammer

import (
	"context"
	"math"
	"time"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/wire"
	"realmsmith/tools/bot"
)

const (
	circleRadius = 10
	runSpeed     = 7
	beat         = 500 * time.Millisecond
)

// circling is crowd and spread: each bot runs a circle, and times its neighbours' heartbeats.
type circling struct {
	tally   *tally
	groups  groups
	spots   []spot
	connect func(ctx context.Context, index int, at spot, hear bot.Listener) (runner, error)
}

// runner is a connection on which a bot can run.
type runner interface {
	SendRaw(op msg.Opcode, body []byte) error
	Close()
}

func (r *realm) runner(ctx context.Context, index int, at spot, hear bot.Listener) (runner, error) {
	return r.enter(ctx, index, at, hear, ".gm on")
}

func (*circling) measures() string { return "moves delivered" }

func (c *circling) join(ctx context.Context, index int) (player, error) {
	group := c.groups.of(index)
	// The bots' turns are spread evenly over a beat, in an order that has nothing to do with their groups.
	_, phase := math.Modf(float64(index) * math.Phi)
	centre, angle := c.spots[group], 2*math.Pi*phase
	start := spot{onCircle(centre.Vector, angle), centre.mapID}
	connection, err := c.connect(ctx, index, start, c.listener())
	if err != nil {
		return player{}, err
	}
	neighbours := int64(c.groups.members(group) - 1)
	return player{leave: connection.Close, play: func(ctx context.Context) error {
		var body []byte
		op, timer := msg.MSG_MOVE_START_FORWARD, time.NewTimer(0)
		defer timer.Stop()
		for due := (c.tally.now() + time.Duration(phase*float64(beat))).Truncate(time.Microsecond); ; due += beat {
			timer.Reset(due - c.tally.now())
			select {
			case <-timer.C:
			case <-ctx.Done():
				return nil
			}
			// Servers pass the time of a fall on as it is, so it carries when the move was due.
			info := msg.MovementInfo{
				Flags: msg.MovementFlagsForward, Time: uint32(due.Milliseconds()), FallTime: uint32(due.Microseconds()),
				Position: onCircle(centre.Vector, angle), Orientation: float32(math.Mod(angle+math.Pi/2, 2*math.Pi)),
			}
			if op == msg.MSG_MOVE_HEARTBEAT && c.tally.counts(due) {
				c.tally.expected.Add(neighbours)
			}
			body = info.Append(body[:0])
			if err := connection.SendRaw(op, body); err != nil {
				return err
			}
			op, angle = msg.MSG_MOVE_HEARTBEAT, angle+runSpeed*beat.Seconds()/circleRadius
		}
	}}, nil
}

func onCircle(centre msg.Vector, angle float64) msg.Vector {
	sin, cos := math.Sincos(angle)
	return msg.Vector{X: centre.X + float32(circleRadius*cos), Y: centre.Y + float32(circleRadius*sin), Z: centre.Z}
}

// listener looks at the clock, and takes the tally's lock, once for all that one read brought.
func (c *circling) listener() bot.Listener {
	var (
		heard []sample
		now   time.Duration
		move  msg.Move
	)
	return func(op msg.Opcode, body []byte, more bool) {
		if op == msg.MSG_MOVE_HEARTBEAT {
			if len(heard) == 0 {
				now = c.tally.now()
			}
			reader := wire.NewReader(body)
			if move.Read(&reader); reader.Err() == nil && move.Info.FallTime != 0 {
				latency := time.Duration(uint32(now.Microseconds())-move.Info.FallTime) * time.Microsecond
				heard = append(heard, sample{now.Truncate(time.Microsecond) - latency, latency})
			}
		}
		// A reader that lags always has more, and must still look at the clock.
		if len(heard) > 0 && (!more || len(heard) >= 128) {
			c.tally.record(heard...)
			heard = heard[:0]
		}
	}
}
