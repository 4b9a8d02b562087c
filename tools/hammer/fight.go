package hammer

import (
	"context"
	"errors"
	"time"

	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
	"realmsmith/tools/bot"
)

const (
	fireball              = 133
	castRange, lootRange  = 25, 3
	betweenCasts          = 1500 * time.Millisecond
	betweenLooks, longest = time.Second, time.Minute
)

// fighting has mages pull the nearest creature, burn it down and loot it.
type fighting struct {
	realm  *realm
	tally  *tally
	groups groups
	spots  []spot
}

func (*fighting) measures() string { return "casts answered" }

func (f *fighting) join(ctx context.Context, index int) (player, error) {
	b, err := f.realm.enter(ctx, index, f.spots[f.groups.of(index)], nil, ".gm off", ".level 50")
	if err != nil {
		return player{}, err
	}
	// The members of a group take different prey.
	h := &hunter{Bot: b, tally: f.tally, choice: index % f.groups.size, spared: map[uint64]bool{}}
	return player{leave: b.Close, play: h.play}, nil
}

type hunter struct {
	*bot.Bot
	tally  *tally
	choice int
	// spared are the creatures that it could not fight.
	spared map[uint64]bool
}

func (h *hunter) play(ctx context.Context) error {
	for sleep(ctx, betweenLooks) {
		h.Forget()
		if err := h.hunt(ctx); err != nil {
			return err
		}
		if problems := h.Problems(); len(problems) > 0 {
			return errors.New(problems[0])
		}
	}
	return nil
}

func isAlive(unit *bot.Object) bool { return unit != nil && unit.Fields.Get(update.UnitHealth) > 0 }

func (h *hunter) hunt(ctx context.Context) error {
	if !isAlive(h.Self()) {
		h.tally.note("deaths")
		return h.Say(".revive")
	}
	prey := h.choosePrey()
	if prey == nil {
		return nil
	}
	err := h.kill(ctx, prey.GUID)
	if _, refused := errors.AsType[bot.Refusal](err); refused || errors.Is(err, bot.ErrCannotMove) {
		h.spared[prey.GUID] = true
		return nil
	}
	return err
}

func (h *hunter) choosePrey() (prey *bot.Object) {
	skipped := 0
	for _, unit := range h.Objects(update.Unit) {
		if isAlive(unit) && !h.spared[unit.GUID] && unit.Fields.Get(update.UnitLevel) <= toughestPrey && unit.Fields.Get(update.UnitNPCFlags) == 0 {
			if prey, skipped = unit, skipped+1; skipped > h.choice {
				break
			}
		}
	}
	return prey
}

func (h *hunter) kill(ctx context.Context, guid uint64) error {
	prey, end := h.Object(guid), time.Now().Add(longest)
	for ; isAlive(prey) && isAlive(h.Self()) && time.Now().Before(end) && ctx.Err() == nil; prey = h.Object(guid) {
		if err := h.cast(prey); err != nil {
			return err
		}
		sleep(ctx, betweenCasts)
	}
	if prey == nil || isAlive(prey) {
		return nil
	}
	h.tally.note("kills")
	if prey.Fields.Get(update.UnitDynamicFlags)&uint32(msg.DynamicFlagsLootable) == 0 {
		return nil
	}
	if err := h.WalkTo(prey.Position, lootRange); err != nil {
		return err
	}
	_, err := h.Loot(guid)
	if err == nil {
		h.tally.note("loots")
	}
	return err
}

// cast times the server's first answer, and then waits for the spell to go off.
func (h *hunter) cast(prey *bot.Object) error {
	if err := errors.Join(h.WalkTo(prey.Position, castRange), h.Face(prey.Position)); err != nil {
		return err
	}
	h.Forget()
	self := h.Self()
	if self == nil {
		return bot.ErrCannotMove
	}
	request := &msg.ClientCastSpell{Spell: fireball, Targets: msg.SpellTargets{Flags: msg.TargetFlagsUnit, Unit: prey.GUID}}
	var answer msg.Message
	err := h.tally.timed(func() (err error) {
		answer, err = bot.Ask(h.Bot, request, func(m msg.Message) bool {
			started, isStart := m.(*msg.ServerSpellStart)
			return isStart && started.Caster == self.GUID || m.Opcode() == msg.SMSG_CAST_RESULT
		})
		return err
	})
	if err != nil {
		return err
	}
	result, ended := answer.(*msg.ServerCastResult)
	if !ended {
		if result, err = bot.Expect[*msg.ServerCastResult](h.Bot, patience, nil); err != nil {
			return err
		}
	}
	if result.Status != msg.CastStatusSuccess {
		return bot.Refusal{Request: msg.CMSG_CAST_SPELL, Reason: result.Reason}
	}
	return h.Send(&msg.ClientAttackSwing{Target: prey.GUID})
}
