package headless

import (
	"fmt"
	"strings"
	"testing"

	"realmsmith/engine/internal/saved"
)

// The mistake of each case goes on line 4. Beside it an actor's scene counts seconds.
const guarded = `
const again = hook("again");
said.add("go", ({ player }) => { player.exchange({ reason: "test", money: 5, give: [{ item: "starter:sword" }] }); return mistake(player); });
%s
said.add("scene", async ({ player }) => {
  const actor = summon(player.world, "starter:actor", player);
  for (player.state.seconds = 0; ; player.state.seconds++) await actor.wait(1000);
});
said.add("status", ({ player }) => console.log(player.state.seconds, player.money, player.items().length));
`

func TestGuardsStopAMistakeAndTheWorldGoesOn(t *testing.T) {
	for name, c := range map[string]struct{ source, message string }{
		"exception":            {`function mistake() { null.x; }`, "TypeError"},
		"thrown string":        {`function mistake() { throw "oops"; }`, "oops"},
		"rejected promise":     {`async function mistake() { throw new Error("refused"); }`, "refused"},
		"forgotten promise":    {`function mistake() { Promise.reject(new Error("nobody listens")); }`, "nobody listens"},
		"recursion":            {`function mistake() { return mistake() + 1; }`, "runaway recursion"},
		"endless loop":         {`function mistake() { for (;;) {} }`, "stopped after running for 1s"},
		"loop that catches":    {`function mistake() { for (;;) try { for (;;) {} } catch {} finally {} }`, "stopped after"},
		"endless async loop":   {`async function mistake() { for (;;) {} }`, "stopped after"},
		"loop that runs hooks": {`function mistake() { for (;;) again.run({}); } again.add(() => 1);`, "stopped after"},
		"regular expression":   {`function mistake() { /^(a+)+(?=b)$/.test("a".repeat(60)); }`, "match timeout"},
		"repeated string":      {`function mistake() { "x".repeat(2 ** 29); }`, "a string of length 536870912"},
		"padded string":        {`function mistake() { "".padEnd(2 ** 29); }`, "over the limit"},
		"doubled string":       {`function mistake() { let s = "x"; for (let i = 0; i < 40; i++) s += s; s.indexOf("y"); }`, "over the limit"},
		"filled array":         {`function mistake() { Array(2 ** 24).fill(1); }`, "an array of length 16777216"},
		"lengthened array":     {`function mistake() { const a = []; a.length = 2 ** 30; a.fill(1); }`, "over the limit"},
		"doubled array":        {`function mistake() { for (let a = Array(2 ** 18); ; ) a = a.concat(a); }`, "over the limit"},
		"array from a length":  {`function mistake() { Array.from({ length: 2 ** 28 }); }`, "over the limit"},
		"typed array":          {`function mistake() { new Float64Array(2 ** 30); }`, "over the limit"},
		"timer storm":          {`function mistake(p) { for (let i = 0; ; i++) p.after("t#" + i, 9e6); } behavior("player", null, { timers: { t() {} } });`, "256 timers"},
		"spawn storm":          {`function mistake(p) { for (;;) summon(p.world, "starter:dummy", p); }`, "1000 entities"},
		"message storm":        {`function mistake() { for (;;) t.toRealm(1); } const t = topic("t");`, "10000 topic messages"},
		"hostile error":        {`function mistake() { throw { toString() { for (;;) {} } }; }`, "cannot be shown"},
	} {
		t.Run(name, func(t *testing.T) {
			f := startBare(t, fmt.Sprintf(guarded, c.source))
			f.say("scene")
			f.say("go")
			f.Advance(3000)
			if len(f.Faults) != 1 {
				t.Fatalf("got faults %v, want one", f.Faults)
			}
			expectContains(t, "the fault", f.Faults[0].Error(), "mod/scripts/main.js:4:", c.message)
			expectContains(t, "the game master's chat", f.chat(0), "Script error: mod/scripts/main.js:4:")
			f.expectAnswer("status", "3 0 0")
		})
	}
}

func TestAHookThatTriggersItselfIsStopped(t *testing.T) {
	f := startBare(t, fmt.Sprintf(guarded, `again.add(({ player }) => { player.exchange({ reason: "test", money: 1 }); again.run({ player }); again.run({ player }); });
function mistake(player) { again.run({ player }); }`))
	f.say("scene")
	f.say("go")
	f.Advance(3000)
	if len(f.Faults) != 1 {
		t.Fatalf("got faults %v, want one", f.Faults)
	}
	expectContains(t, "the fault", f.Faults[0].Error(), "mod/scripts/main.js:4:", "triggers itself")
	// What the caller gave stands; the runaway's coins do not.
	f.expectAnswer("status", "3 5 1")
}

func TestASequenceThatSpinsLeavesOthersOfTheSameTickRunning(t *testing.T) {
	f := startBare(t, fmt.Sprintf(guarded, `async function mistake(p) { await p.wait(950); p.exchange({ reason: "test", money: 7 }); for (;;) await 0; }`))
	f.say("scene")
	f.say("go")
	f.Advance(3000)
	if len(f.Faults) != 1 || !f.Faults[0].TimedOut {
		t.Fatalf("got faults %v, want one timeout", f.Faults)
	}
	f.expectAnswer("status", "3 5 1")
}

func TestPromiseJobsRunAsTheirEventEndsEvenIfAnInnerHandlerWasStopped(t *testing.T) {
	f := startBare(t, `let open;
said.add("wait", () => new Promise((resolve) => (open = resolve)).then(() => console.log("opened")));
said.add("open", () => { open(); console.log("opening"); });
said.add("spin", () => { open(); for (;;); });
said.add("idle", () => console.log("idle"));`)
	f.say("wait")
	f.expectAnswer("open", "opening\nopened")
	f.say("wait")
	f.expectAnswer("spin", "opened")
	f.expectAnswer("idle", "idle")
}

func TestAnAsyncFailureIsChargedToItsOwnHandler(t *testing.T) {
	f := startBare(t, fmt.Sprintf(guarded, `async function mistake() { await 0; null.x; }`)+`said.add("go", () => console.log("below"));`)
	for range 10 {
		f.expectAnswer("go", "below")
	}
	expectContains(t, "the log", f.log.String(), "at=mod/scripts/main.js:4:", `switched off until the next reload" at=mod/scripts/main.js:3:`)
}

func TestStormsThatGrowOverTimeEndWithTheirHookSwitchedOff(t *testing.T) {
	for name, source := range map[string]string{
		"timers": `let n = 0; function mistake(p) { p.after("t#" + n++, 0); p.after("t#" + n++, 0); p.after("t#" + n++, 0); }
			behavior("player", null, { timers: { t: ({ self }) => mistake(self) } });`,
		"spawns": `function mistake(u) { summon(u.world, "starter:dummy", u).every("t", 50); }
			behavior("creature", null, { timers: { t: ({ self }) => mistake(self) } });`,
	} {
		t.Run(name, func(t *testing.T) {
			f := startBare(t, fmt.Sprintf(guarded, source))
			f.say("scene")
			f.say("go")
			f.Advance(1000)
			f.expectAnswer("status", "1 5 1")
			expectContains(t, "the log", f.log.String(), "switched off", `hook="timer t"`)
		})
	}
}

func TestAHookThatKeepsFailingIsOffUntilTheNextReload(t *testing.T) {
	const source = `
said.add("go", ({ player }) => { console.log("ran"); if (!player.state.fine) throw new Error("broken"); });
said.add("toggle", ({ player }) => { player.state.fine = !player.state.fine; });`
	f := startBare(t, source)
	fail := func(times int) {
		for range times {
			f.expectAnswer("go", "ran")
		}
	}
	fail(4)
	f.say("toggle")
	f.expectAnswer("go", "ran")
	f.say("toggle")
	fail(5)
	f.expectAnswer("go", "")
	f.expectAnswer("go", "")
	for text, want := range map[string]int{"switched off": 1, "script error": 1} {
		if got := strings.Count(f.log.String(), text); got != want {
			t.Errorf("the log says %q %d times, want %d:\n%s", text, got, want, &f.log)
		}
	}
	if timing := f.Profile(); !strings.Contains(fmt.Sprint(timing), "mod/scripts/main.js 2 said go 10 9") {
		t.Errorf("the profile lacks the handler's calls and failures: %v", timing)
	}
	f.reload(source)
	f.expectAnswer("go", "ran")
}

func TestAFailingHandlerSparesThoseBelowIt(t *testing.T) {
	f := startBare(t, `
said.add("go", ({ next }) => { next(); throw new Error("after next"); });
said.add("go", () => { throw new Error("instead of next"); });
said.add("go", ({ player }) => player.exchange({ reason: "test", money: 3 }));
said.add("money", ({ player }) => console.log(player.money));`)
	f.say("go")
	f.expectAnswer("money", "3")
}

func TestScriptsReachNothingOutside(t *testing.T) {
	f := startBare(t, `
said.add("look", () => console.log(["process", "fetch", "setTimeout", "WebSocket"].filter((name) => name in globalThis)));`)
	f.expectAnswer("look", "[]")
	for specifier, want := range map[string]string{
		"node:fs":                        "not among the [dependencies]",
		"../../core/scripts/index.js":    "outside the scripts of pack mod",
		"starter/../../mod/scripts/x.js": "there is no starter/scripts/mod/scripts/x.js",
		"realmsmith/files":               "no such module here",
		"./Main.js":                      "mod/scripts/main.js differs in letter case",
	} {
		f.write("mod/scripts/x.js", fmt.Sprintf("\nimport %q;", specifier))
		if _, err := f.Reload(); err == nil {
			t.Errorf("importing %s worked", specifier)
		} else {
			expectContains(t, "the error", err.Error(), "mod/scripts/x.js:2:", want)
		}
	}
}

func TestABurstOfMessagesIsSpreadOverTicksInOrder(t *testing.T) {
	f := startBare(t, `const heard = []; for (let i = 0; i < 100; i++) said.add(String(i), () => heard.push(i));
said.add("count", () => console.log(heard.length, heard.at(-1)));`)
	other := f.join("Bea", saved.Player)
	for i := range 100 {
		f.check(f.clients[other].post(packetOf(chatLine(fmt.Sprint(i)))))
	}
	f.expectAnswer("count", "32 31")
	f.Advance(500)
	f.expectAnswer("count", "100 99")
}
