package hammer

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"realmsmith/content"
	"realmsmith/netcore/msg"
	"realmsmith/scripts"
	"realmsmith/tools/bot"
)

const (
	easternKingdoms, kalimdor = 0, 1
	spreadGroup, fightGroup   = 10, 4
	// Groups that are spreadApart cannot see each other, so it is known how many moves each bot should get.
	spreadApart, fightApart = 380, 120
	// Prey is what a bot can always beat.
	toughestPrey = 25
)

// spot is where a group of bots stands.
type spot struct {
	msg.Vector
	mapID uint32
}

func spotAt(mapID content.ID, at content.Position) spot {
	return spot{msg.Vector{X: at.X, Y: at.Y, Z: at.Z}, uint32(mapID)}
}

// groups divides bots into runs of one size. The last may be smaller.
type groups struct{ bots, size int }

func (o Options) groups() groups {
	if size := map[string]int{"spread": spreadGroup, "fight": fightGroup}[o.Scenario]; size > 0 {
		return groups{o.Bots, size}
	}
	return groups{o.Bots, o.Bots}
}

func (g groups) count() int            { return (g.bots + g.size - 1) / g.size }
func (g groups) of(index int) int      { return index / g.size }
func (g groups) members(group int) int { return min(g.size, g.bots-group*g.size) }

// findSpots returns one for each group.
func (o Options) findSpots() ([]spot, error) {
	catalog, err := openContent(o.Data)
	if err != nil {
		return nil, err
	}
	switch o.Scenario {
	case "spread":
		return o.scatter(catalog, spreadApart, func(*content.Creature) bool { return true })
	case "fight":
		return o.scatter(catalog, fightApart, func(kind *content.Creature) bool {
			return kind.Level.Max <= toughestPrey && kind.Loot != 0 && kind.Rank == 0 && kind.NPCFlags == 0 && kind.UnitFlags == 0
		})
	}
	start := content.Get[content.Start](catalog, content.StartID(content.ID(msg.RaceHuman), content.ID(msg.ClassMage)))
	if start == nil {
		return nil, errors.New("this content has no start for a human mage")
	}
	return []spot{spotAt(start.Map, start.Position)}, nil
}

func openContent(data string) (*content.Catalog, error) {
	base, err := content.Open(filepath.Join(data, "content.db"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	packs, err := content.ReadPacks(scripts.Builtin, filepath.Join(data, "packs"))
	if err != nil {
		return nil, err
	}
	return content.Build(base, packs, content.NewScratchNumbers())
}

// scatter picks spawn points of creatures on the two continents.
func (o Options) scatter(catalog *content.Catalog, apart float32, suits func(*content.Creature) bool) ([]spot, error) {
	ids, wanted := slices.Clone(catalog.IDs(content.KindSpawn)), o.groups().count()
	rand.New(rand.NewPCG(o.Seed, 0)).Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] })
	var spots []spot
	for _, id := range ids {
		spawn := catalog.Spawn(id)
		kind, here := catalog.Creature(spawn.Creature), spotAt(spawn.Map, spawn.Position)
		if kind == nil || spawn.Event != 0 || spawn.Dormant || here.mapID != easternKingdoms && here.mapID != kalimdor || !suits(kind) {
			continue
		}
		near := func(other spot) bool {
			other.Z = here.Z
			return other.mapID == here.mapID && bot.Distance(other.Vector, here.Vector) < apart
		}
		if slices.ContainsFunc(spots, near) {
			continue
		}
		if spots = append(spots, here); len(spots) == wanted {
			return spots, nil
		}
	}
	return nil, fmt.Errorf("the content of %s has room for only %d bots in %s; an import has more", o.Data, len(spots)*o.groups().size, o.Scenario)
}
