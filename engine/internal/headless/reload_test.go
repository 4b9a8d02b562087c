package headless

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"realmsmith/engine/internal/saved"
)

const versioned = `
behavior("creature", null, { state: { log: [] }, timers: { tick: ({ state }) => state.log.push("timer VERSION") } });
extend("creature", class { get version() { return "VERSION"; } });
said.add("start", async ({ player }) => {
  const creature = (player.state.creature = summon(player.world, "starter:dummy", player));
  creature.every("tick", 1000);
  await creature.wait(1500);
  creature.state.log.push("scene VERSION");
});
said.add("log", ({ state }) => console.log(state.creature.version, state.creature.state.log));`

func version(name string) string { return strings.ReplaceAll(versioned, "VERSION", name) }

func TestAReloadKeepsStateAndTimersAndLetsASceneFinish(t *testing.T) {
	f := startBare(t, version("one"))
	player := f.join("Bram", saved.Player)
	f.say("start")
	f.Advance(1000)
	f.reload(version("two"))
	f.Advance(1000)
	f.expectAnswer("log", `two ["timer one","scene one","timer two"]`)
	expectContains(t, "the game master's chat", f.chat(0), "Reloaded in ")
	if heard := f.chat(player); heard != "" {
		t.Errorf("a player was told %q", heard)
	}
}

func TestABrokenSaveLeavesTheOldCodeRunning(t *testing.T) {
	for name, c := range map[string]struct{ file, text, want string }{
		"syntax":          {"mod/scripts/z.js", "const a = 1;\nconst = 2;", "mod/scripts/z.js:2:7: Expected identifier"},
		"throws":          {"mod/scripts/z.ts", "type T = 1;\n\nthrow new Error('no' as string);", "mod/scripts/z.ts:3:7: Error: no"},
		"spins":           {"mod/scripts/z.js", "for (;;) {}", "mod/scripts/z.js:1:"},
		"misspelt import": {"mod/scripts/z.js", "import { hok } from 'realmsmith';\nexport const later = () => hok('x');", `z.js:1:21: TypeError: "realmsmith" has no export named "hok"`},
		"acts on loading": {"mod/scripts/z.js", "import { topic } from 'realmsmith';\ntopic('t').toRealm(1);", "cannot be called while modules load"},
		"built-in member": {"mod/scripts/z.js", "import { extend } from 'realmsmith';\nextend('unit', class { remove() {} });", "unit.remove is built in"},
		"data":            {"mod/data/z.toml", "[creature.x]\nname = 'X'\nlevle = 3", "z.toml:3"},
	} {
		t.Run(name, func(t *testing.T) {
			f := startBare(t, version("one"))
			f.say("start")
			f.writeMain(version("two"))
			f.write(c.file, c.text)
			if _, err := f.ReloadIfChanged(); err == nil {
				t.Fatal("the reload went through")
			}
			f.expectAnswer("log", "one []")
			expectContains(t, "the game master's chat", f.chat(0), "Reload failed: ", c.want)

			f.check(os.Remove(filepath.Join(f.dir, c.file)))
			_, err := f.ReloadIfChanged()
			f.check(err)
			f.expectAnswer("log", "two []")
		})
	}
}

func TestADeletedFileTakesItsDeclarationsWithIt(t *testing.T) {
	f := startBare(t, `said.add("ask", ({ player }) => console.log(typeof player.extra));`)
	f.write("mod/scripts/extra.js", bareImports+`extend("unit", class { extra() {} }); said.add("ask", () => console.log("extra"));`)
	_, err := f.ReloadIfChanged()
	f.check(err)
	f.expectAnswer("ask", "extra\nfunction")
	f.check(os.Remove(filepath.Join(f.dir, "mod/scripts/extra.js")))
	_, err = f.ReloadIfChanged()
	f.check(err)
	f.expectAnswer("ask", "undefined")
}

func TestWhatEditorsLeaveBehindIsNoChange(t *testing.T) {
	f := startBare(t, "")
	for _, name := range []string{".main.js.swp", "main.js~", ".#main.js", "#main.js#", "4913", "types.d.ts", "main.test.js", "node_modules/x/y.js"} {
		f.write("mod/scripts/"+name, "not ( a script")
	}
	result, err := f.ReloadIfChanged()
	f.check(err)
	if f.Advance(0); result.Changed || f.chat(0) != "" {
		t.Errorf("changed is %v, and the game master was told %q", result.Changed, f.chat(0))
	}
}

func TestScriptsReadTheSameHoweverTheyWereSaved(t *testing.T) {
	const source = bareImports + "\nsaid.add('ask', () => console.log(`é\n☃`.length, 'é☃'));\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(source)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"crlf.js": strings.ReplaceAll(source, "\n", "\r\n"), "bom.js": "\ufeff" + source, "utf16.js": utf16,
		"UPPER.JS": source, "with space.mjs": source,
	} {
		t.Run(name, func(t *testing.T) {
			f := startBare(t, "")
			f.write("mod/scripts/"+name, text)
			f.reload("")
			f.expectAnswer("ask", "3 é☃")
			expectContains(t, "the log", f.log.String(), "mod/scripts/"+name+":2:")
		})
	}
}

func TestImportsWorkAcrossModulesPacksAndCycles(t *testing.T) {
	f := startBare(t, "")
	f.write("lib/pack.toml", "name = 'lib'\nversion = '1.0.0'")
	f.write("lib/scripts/index.ts", `import { odd } from "./odd.js";
		export enum Colour { Red = 4 }
		export let calls: number = 0;
		export function even(n: number): boolean { calls++; return n === 0 || odd(n - 1); }
		export default function mark(player: any) { player.state.secret = "lib"; return player.state.secret; }`)
	f.write("lib/scripts/odd.ts", `import { even } from "."; export const odd = (n: number) => n !== 0 && even(n - 1);`)
	f.write("lib/scripts/all.js", `export * from "./odd.js"; export * from "./index.js";`)
	f.write("mod/pack.toml", modManifest+"lib = '^1'")
	f.reload(`import mark, { calls, Colour, even } from "lib"; import * as parts from "lib/all";
		said.add("ask", ({ player }) => console.log(even(4), calls, Colour.Red, parts.odd(1), parts.calls, mark(player), player.state.secret));`)
	// A pack's state stays its own even when another pack calls its function.
	f.expectAnswer("ask", "true 3 4 true 4 lib undefined")
	f.write("lib/scripts/limits.js", `export const MOST = 7, NONE = null;`)
	f.reload(`import { MOST, NONE } from "lib/limits.js"; said.add("ask", () => console.log(Math.min(0, MOST), { MOST }, NONE));`)
	f.expectAnswer("ask", `0 {"MOST":7} null`)
}

func TestStateIsMigratedWhetherItIsLiveOrSaved(t *testing.T) {
	const ask = `said.add("ask", ({ state }) => console.log(state));`
	const second = `behavior("player", null, { version: 2, state: { rank: 0 }, migrate: (old, from) => ({ gold: old.coins / 100, from }) });`
	for _, offline := range []bool{false, true} {
		f := startBare(t, `said.add("earn", ({ state }) => { state.coins = 300; });`)
		f.say("earn")
		if offline {
			f.check(f.Leave(0))
		}
		f.reload(`behavior("player", null, { version: 2, migrate(old) { old.coins = 0; throw new Error("not yet"); } });` + ask)
		if offline {
			f.check(f.Rejoin(0))
		}
		f.expectAnswer("ask", `{"coins":300}`)
		f.reload(second + ask)
		f.expectAnswer("ask", `{"from":1,"gold":3,"rank":0}`)
		f.check(f.Rejoin(0))
		f.expectAnswer("ask", `{"from":1,"gold":3,"rank":0}`)
	}
}

func TestTheStateOfAnAbsentPackIsKept(t *testing.T) {
	const source = `said.add("count", ({ state }) => console.log((state.count = (state.count ?? 0) + 1)));`
	f := startBare(t, source)
	f.say("count")
	f.check(f.Leave(0))
	f.check(os.RemoveAll(filepath.Join(f.dir, "mod")))
	_, err := f.Reload()
	f.check(err)
	f.check(f.Rejoin(0))
	f.check(f.Rejoin(0))
	f.write("mod/pack.toml", modManifest)
	f.reload(source)
	f.expectAnswer("count", "2")
}

func TestCodeSlippedIntoStateDoesNotOutliveAReload(t *testing.T) {
	const source = `
said.add("slip", ({ player }) => { (player.world.state.plans = [1]).push({ run() {} }); });
said.add("ask", ({ player }) => console.log(player.world.state));`
	f := startBare(t, source)
	f.say("slip")
	f.reload(source)
	f.expectAnswer("ask", `{"plans":[1,{"run":null}]}`)
	expectContains(t, "the log", f.log.String(), "state.plans[1].run is a function")
}

func TestChangedCharactersAreSavedWithinTwoSeconds(t *testing.T) {
	f := startBare(t, `said.add("note", ({ state }) => { state.note = "kept"; });`)
	load := func() *saved.Character {
		character, err := f.Store.Character(f.clients[0].account, f.clients[0].character)
		f.check(err)
		return character
	}
	f.Advance(5000)
	idle := load().Version
	if f.Advance(60_000); load().Version != idle {
		t.Error("a character that did nothing was saved again")
	}
	f.say("note")
	f.Advance(1600)
	expectContains(t, "the saved state", string(load().Scripts), `"note":"kept"`)
}

func TestSavesTakeTurnsEvenAfterAStall(t *testing.T) {
	const players = 28
	f := startBare(t, `behavior("player", null, { timers: { count: ({ state }) => (state.count = (state.count ?? 0) + 1) } });
events.playerEntered.add(({ player }) => player.every("count", 1));`)
	for number := 1; number < players; number++ {
		f.join(fmt.Sprintf("P%c%c", 'a'+number/26, 'a'+number%26), saved.Player)
	}
	saves := func() (count uint64) {
		for client := range players {
			count += f.Player(client).Character.Version
		}
		return count
	}
	f.now += 5000
	f.Advance(0)
	start := saves()
	for range 1500 / TickMilliseconds {
		before := saves()
		if f.Advance(0); saves()-before > 3 {
			t.Fatalf("%d of %d characters were saved in one tick", saves()-before, players)
		}
	}
	if saves()-start < players {
		t.Errorf("%d saves of %d characters that kept changing", saves()-start, players)
	}
}

func TestAHeadStartOnAReloadNeverLeavesAnythingStale(t *testing.T) {
	const rule = `import { content, said } from "realmsmith";
const name = content.creature("starter:dummy").name;
let asked = 0;
said.add("rule", () => console.log("RULE", name, ++asked));`
	f := startBare(t, "")
	for _, change := range []struct{ file, text, want string }{
		{"core/scripts/rule.js", rule, "RULE Dummy 1"},
		{"mod/scripts/z.js", "import { said } from 'realmsmith';\nsaid.add('rule', () => console.log('mod'));", "mod\nRULE Dummy 1"},
		{"mod/data/z.toml", "[creature.'starter:dummy']\nname = 'Target'", "mod\nRULE Target 1"},
		{"core/scripts/rule.js", strings.ReplaceAll(rule, "RULE", "LAW"), "mod\nLAW Target 1"},
		{"mod/scripts/z.js", "", "LAW Target 1"},
	} {
		f.TakeHeadStart()
		f.Advance(1000)
		f.write(change.file, change.text)
		_, err := f.ReloadIfChanged()
		f.check(err)
		f.expectAnswer("rule", change.want)
	}
}
