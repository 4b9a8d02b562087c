package content

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"
)

// The checks here span fields, which tags cannot express. A row's lists may be
// shared with the row that it is a copy of, so they are replaced and never changed.

const (
	// worldEdge is how far the client's maps reach from their centre.
	worldEdge = 17066
	maxLevel  = 255
)

var errBackwards = errors.New("must give the lower number first")

func (r *Range) finish() error {
	if r.Min > r.Max {
		return errBackwards
	}
	return nil
}

func (r *FloatRange) finish() error {
	if r.Min > r.Max {
		return errBackwards
	}
	return nil
}

// OnMap reports whether the client's maps reach as far as p.
func (p Position) OnMap() bool {
	return max(p.X, -p.X, p.Y, -p.Y, p.Z, -p.Z) <= worldEdge
}

func (p *Position) finish() error {
	if !p.OnMap() {
		return fmt.Errorf("lies outside the map, which ends %d yards from its centre", worldEdge)
	}
	return nil
}

func (c *Creature) finish() error {
	switch {
	case c.Level.Min < 1 || c.Level.Max > maxLevel:
		return fmt.Errorf("its level must be from 1 to %d", maxLevel)
	case len(c.Displays) == 0:
		return errors.New("needs a display")
	case c.AttackTime == 0 || c.WalkSpeed <= 0 || c.RunSpeed <= 0:
		return errors.New("its attack_time, walk_speed and run_speed must be above 0")
	}
	return nil
}

func (i *Item) finish() error {
	if i.MaxStack == 0 {
		return errors.New("its max_stack must be at least 1")
	}
	return nil
}

func (s *Spawn) finish() error { return oneOf("creature", s.Creature, "game_object", s.GameObject) }

func (e *LootEntry) finish() error { return oneOf("item", e.Item, "table", e.Table) }

func (b *ActionButton) finish() error { return oneOf("spell", b.Spell, "item", b.Item) }

func (k *LockKey) finish() error { return oneOf("item", k.Item, "method", ID(k.Method)) }

func (t *QuestTarget) finish() error {
	if t.Spell != 0 && t.Creature == 0 {
		return nil
	}
	return oneOf("creature", t.Creature, "game_object", t.GameObject)
}

func oneOf(firstKey string, first ID, secondKey string, second ID) error {
	if (first == 0) == (second == 0) {
		return fmt.Errorf("needs either %q or %q", firstKey, secondKey)
	}
	return nil
}

func (s *Spell) finish() error {
	switch {
	case s.Key == "" && s.ClientSpell != s.ID:
		return errors.New(`a numbered spell is its own "client_spell"; give it a name to use another`)
	case s.ClientSpell == 0 || s.ClientSpell > math.MaxUint16:
		return errors.New(`needs a "client_spell": the number, up to 65535, of the client's spell that lends it a name and an icon`)
	}
	s.Effects = slices.Clone(s.Effects)
	for i := 1; i < len(s.Effects); i++ {
		s.Effects[i].Index = max(s.Effects[i].Index, s.Effects[i-1].Index+1)
		if int(s.Effects[i].Index) >= len(s.Proc.FamilyMasksLow) {
			return errors.New("its effects must be in the order of their indexes, from 0 to 2")
		}
	}
	return nil
}

// unranked returns a copy to make another spell from, which is not one of this spell's ranks.
func (s *Spell) unranked() *Spell {
	spell := *s
	spell.Rank, spell.FirstRank, spell.PreviousRank = 0, 0, 0
	return &spell
}

func (s *Start) finish() error {
	if len(s.Levels) == 0 || s.Levels[0].Level != 1 {
		return errors.New("its levels must begin with level 1")
	}
	all := []LevelStats{s.Levels[0]}
	for i, to := range s.Levels[1:] {
		from := s.Levels[i]
		if to.Level <= from.Level {
			return errors.New("its levels must be in rising order")
		}
		for level := from.Level + 1; level <= to.Level; level++ {
			all = append(all, between(from, to, level))
		}
	}
	s.Levels = all
	return nil
}

func between(from, to LevelStats, level uint32) LevelStats {
	share := float64(level-from.Level) / float64(to.Level-from.Level)
	mix := func(a, b uint32) uint32 { return uint32(math.Round(float64(a) + share*(float64(b)-float64(a)))) }
	return LevelStats{
		Level: level, Health: mix(from.Health, to.Health), Mana: mix(from.Mana, to.Mana),
		Strength: mix(from.Strength, to.Strength), Agility: mix(from.Agility, to.Agility),
		Stamina: mix(from.Stamina, to.Stamina), Intellect: mix(from.Intellect, to.Intellect),
		Spirit: mix(from.Spirit, to.Spirit),
	}
}

func (c *Condition) finish() error {
	if key := c.LacksSubject(); key != "" {
		return fmt.Errorf("the test %q needs %q", c.Test, key)
	}
	if c.Min > c.Max {
		return errors.New("its min cannot be above its max")
	}
	return nil
}

func (s *Script) finish() error {
	s.Steps = slices.SortedStableFunc(slices.Values(s.Steps), func(a, b ScriptStep) int { return cmp.Compare(a.Delay, b.Delay) })
	return nil
}

func (s *ScriptStep) finish() error {
	hasBuddy := s.Buddy.Creature != 0 || s.Buddy.GameObject != 0 || s.Buddy.Spawn != 0
	if !hasBuddy && (s.Actor == "buddy" || s.Target == "buddy") {
		return errors.New(`needs a "buddy", with a creature, a game_object or a spawn`)
	}
	return nil
}

func (e *CalendarEvent) finish() error {
	for _, moment := range []string{e.Start, e.End} {
		if _, err := time.Parse(time.RFC3339, moment); moment != "" && err != nil {
			return fmt.Errorf(`%q must be a date, a time and a zone, as in "2030-06-21T18:00:00Z"`, moment)
		}
	}
	if e.Start != "" && e.Minutes == 0 {
		return errors.New(`needs "minutes", since it has a start`)
	}
	return nil
}
