package headless

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"realmsmith/engine/internal/hugepages"
	"realmsmith/engine/internal/saved"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

const (
	fights = 1000
	// The fights stand in rows on the open sea, each in sight of a dozen others.
	fightsInARow, fightSpacing, arenaCorner = 32, 50, 8000
	// Each player asks for a spell this often, and their turns are spread evenly.
	ticksPerCast   = 2000 / TickMilliseconds
	ticksPerSecond = 1000 / TickMilliseconds
)

// fighters name the first rank of each spell. The arena teaches the rank for their level.
var fighters = []struct {
	race, class uint8
	rotation    []uint32
}{
	{1, 1, []uint32{78, 772, 78, 1715}},      // warrior: Heroic Strike, Rend, Hamstring
	{1, 2, []uint32{20154, 635, 19740, 853}}, // paladin: a seal, Holy Light, a blessing, Hammer of Justice
	{1, 4, []uint32{1752, 1752, 1752, 2098}}, // rogue: Sinister Strike, Eviscerate
	{1, 5, []uint32{589, 8092, 139, 585}},    // priest: Shadow Word: Pain, Mind Blast, Renew, Smite
	{2, 7, []uint32{403, 8042, 324, 8050}},   // shaman: Lightning Bolt, two shocks, Lightning Shield
	{1, 8, []uint32{116, 2136, 133, 1449}},   // mage: Frostbolt, Fire Blast, Fireball, Arcane Explosion
	{1, 9, []uint32{172, 348, 980, 686}},     // warlock: Corruption, Immolate, Curse of Agony, Shadow Bolt
	{4, 11, []uint32{8921, 5176, 774, 5176}}, // druid: Moonfire, Wrath, Rejuvenation
}

// arena is a world of fights, run by testdata/arena.js.
type arena struct {
	*fixture
	rotations [][]uint32
	ticks     int
	// casting has the players use their spells as well as their weapons.
	casting bool
}

func startArena(b *testing.B) *arena {
	a := &arena{fixture: &fixture{t: b, dir: b.TempDir()}}
	rules, err := os.ReadFile(filepath.Join("testdata", "arena.js"))
	a.check(err)
	a.write("mod/scripts/main.js", string(rules))
	a.base = importedBase(b)
	a.start()
	return a
}

func (a *arena) addFighter(number int) {
	kind := fighters[number%len(fighters)]
	name := fmt.Sprintf("F%c%c%c", 'a'+number/676, 'a'+number/26%26, 'a'+number%26)
	at := &saved.Place{X: float32(arenaCorner + number/fightsInARow*fightSpacing), Y: float32(arenaCorner + number%fightsInARow*fightSpacing)}
	client, err := a.Join(&saved.Character{Name: name, Race: kind.race, Class: kind.class}, saved.Player, at)
	a.check(err)
	a.Player(client).Client = discard{}
	if number < len(fighters) {
		a.rotations = append(a.rotations, a.ranksOf(kind.rotation))
	}
}

func (a *arena) ranksOf(spells []uint32) (ranks []uint32) {
	for field := range strings.FieldsSeq(a.ask(".ranks " + words(spells))) {
		var rank uint32
		_, err := fmt.Sscan(field, &rank)
		a.check(err)
		ranks = append(ranks, rank)
	}
	if len(ranks) != len(spells) {
		a.t.Fatalf("no ranks for %v:\n%s", spells, &a.log)
	}
	return ranks
}

func words(numbers []uint32) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

// tick has some players cast, and returns what the world's step took.
func (a *arena) tick() time.Duration {
	turn := a.ticks % ticksPerCast
	for number := turn * fights / ticksPerCast; a.casting && number < (turn+1)*fights/ticksPerCast; number++ {
		rotation, client := a.rotations[number%len(fighters)], number+1
		player := a.Player(client)
		targets := msg.SpellTargets{Flags: msg.TargetFlagsUnit, Unit: uint64(player.Get(update.UnitTarget+1))<<32 | uint64(player.Get(update.UnitTarget))}
		spell := rotation[(a.ticks/ticksPerCast+number/len(fighters))%len(rotation)]
		a.check(a.clients[client].post(packetOf(&msg.ClientCastSpell{Spell: spell, Targets: targets})))
	}
	a.ticks++
	a.now += TickMilliseconds
	began := time.Now()
	a.Step()
	took := time.Since(began)
	a.Store.Flush()
	return took
}

func (f *fixture) cpuTime() time.Duration {
	var usage syscall.Rusage
	f.check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func percentile(times []time.Duration, percent int) float64 {
	slices.Sort(times)
	return times[len(times)*percent/100].Seconds() * 1000
}

// BenchmarkFights runs a second of 1,000 fights on one worker. "cores" is the CPU time of the whole process, with
// garbage collection and saving, over game time.
func BenchmarkFights(b *testing.B) {
	b.Run("weapons", func(b *testing.B) { benchmarkFights(b, false) })
	b.Run("spells", func(b *testing.B) { benchmarkFights(b, true) })
}

func benchmarkFights(b *testing.B, casting bool) {
	go func() {
		if err := hugepages.Keep(b.Context()); err != nil {
			b.Error(err)
		}
	}()
	a := startArena(b)
	a.casting = casting
	for number := range fights {
		a.addFighter(number)
	}
	for number := range fights {
		a.check(a.clients[number+1].post(packetOf(chatLine(".fight " + words(a.rotations[number%len(fighters)])))))
	}
	for range 10 * ticksPerSecond {
		a.tick()
	}
	a.ask(".tally")
	var ticks []time.Duration
	// Ticks keep a server's pace, which leaves the garbage collector the time between them.
	clock := time.NewTicker(TickMilliseconds * time.Millisecond)
	defer clock.Stop()
	used := a.cpuTime()
	for b.Loop() {
		for range ticksPerSecond {
			<-clock.C
			ticks = append(ticks, a.tick())
		}
	}
	b.ReportMetric((a.cpuTime()-used).Seconds()/float64(b.N), "cores")
	b.ReportMetric(percentile(ticks, 50), "p50-tick-ms")
	b.ReportMetric(percentile(ticks, 99), "p99-tick-ms")
	b.Log(a.ask(".tally"))
	if len(a.Faults) > 0 {
		b.Fatal(a.Faults[0])
	}
}

type discard struct{}

func (discard) Send([]byte) {}
func (discard) Notify(any)  {}
