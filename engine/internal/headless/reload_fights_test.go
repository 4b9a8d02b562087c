package headless

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"realmsmith/engine/internal/saved"
)

// Each fighter counts its timer's beats twice over: in all, and by the version of the code that heard them.
const endlessFights = `import { command, creature } from "realmsmith";
creature("mod:fighter", {
  state: { beats: 0, heardBy: 0 },
  onAggro: ({ self }) => self.every("beat", 50),
  onTakeDamage: (event) => { event.amount = 1; },
  onDealDamage: (event) => { event.amount = 0; },
  timers: { beat({ state }) { state.beats++; state.heardBy += %d; } },
});
command("pull", { access: "player", run({ player, state }) {
  state.foe = player.summon("mod:fighter", { x: player.x + 1, y: player.y, z: player.z });
  state.foe.addAura("starter:bog_fury", { duration: -1 });
  state.foe.attack(player);
  player.attack(state.foe);
} });
command("tally", { run({ player }) {
  for (const { state: { foe } } of player.world.players()) {
    console.log(foe.state.beats, foe.state.heardBy, foe.inCombat && foe.foes.length, foe.hasAura("starter:bog_fury"));
  }
} });`

func startFights(t testing.TB, fights int) *fixture {
	f := &fixture{t: t, dir: t.TempDir()}
	f.write("mod/data/fighter.toml", "[creature.fighter]\nname = 'Fighter'\nlevel = 1\nhealth = 100000")
	f.write("mod/scripts/main.js", fmt.Sprintf(endlessFights, 0))
	f.start()
	for i := 1; i < fights; i++ {
		f.join("Fighter"+string(rune('a'+i)), saved.Player)
	}
	for client := range fights {
		f.check(f.clients[client].post(packetOf(chatLine(".pull"))))
	}
	f.Advance(0)
	return f
}

func heapInUse() uint64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return memory.HeapAlloc
}

var reloadCount = flag.Int("reloads", 100, "how often to reload during fights")

func TestReloadsDuringFightsLoseNothingAndKeepTheHeapFlat(t *testing.T) {
	const fights = 5
	reloads := *reloadCount
	if testing.Short() {
		reloads = 12
	}
	f := startFights(t, fights)
	var early uint64
	for version := 1; version <= reloads; version++ {
		f.write("mod/scripts/main.js", fmt.Sprintf(endlessFights, version))
		_, err := f.ReloadIfChanged()
		f.check(err)
		f.Advance(0)
		for client := range fights {
			f.Clear(client)
		}
		f.log.Reset()
		if version == reloads/4 {
			early = heapInUse()
		}
	}
	// A copy of the code is a tenth of the heap, and the one before last may linger. A leak would keep one a reload.
	if late := heapInUse(); late > early+early/4 {
		t.Errorf("the heap grew from %d to %d KB", early>>10, late>>10)
	}
	// Every version heard exactly one beat of each fighter.
	want := fmt.Sprintln(reloads, reloads*(reloads+1)/2, 1, true)
	f.expectAnswer(".tally", strings.TrimSpace(strings.Repeat(want, fights)))
	if len(f.Faults) > 0 {
		t.Error(f.Faults[0])
	}
}

// BenchmarkReloadPause is the longest that a world waits during one reload, with all of core ejected to disk.
func BenchmarkReloadPause(b *testing.B) {
	f := startFights(b, 20)
	f.check(os.CopyFS(filepath.Join(f.dir, "core"), os.DirFS(scriptsDir+"/core")))
	var pauses time.Duration
	for b.Loop() {
		result, err := f.Reload()
		f.check(err)
		pauses += result.Paused
	}
	b.ReportMetric(float64(pauses.Microseconds())/1000/float64(b.N), "paused-ms")
}
