package engine_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"realmsmith/netcore/msg"
	"realmsmith/tools/bot"
)

const boarScript = `import { creature } from "realmsmith";
creature("starter:boar", {
  state: { grudge: 7 },
  onSpawn({ self, state }) { state.grudge++; self.every("snort", 600_000); },
  timers: { snort() {}, trip() { throw new Error("tripped"); } },
});
`

// startConsoleRealm has a pack that scripts and patches the boars, and a player near them.
func startConsoleRealm(t *testing.T, settings string) (*realm, *apiClient, *bot.Bot) {
	r := newRealm(t, "anna").withAdministrator()
	r.write("realmsmith.toml", "seed = 1\nworkers = 1\nwatch = false\n"+settings)
	r.write("packs/farm/pack.toml", "name = \"farm\"\nversion = \"1.2.3\"\n[dependencies]\nstarter = \"*\"\n")
	r.write("packs/farm/scripts/main.js", boarScript)
	r.write("packs/farm/data/boar.toml", "[creature.\"starter:boar\"]\nname = \"Prize Hog\"\n")
	r.write("packs/farm/.env", "secret")
	r.start()
	root, anna := r.administrator(), r.play("anna")
	root.until("GET /api/worlds/0/0", "Prize Hog")
	return r, root, anna
}

func TestConsoleAPI(t *testing.T) {
	r, root, anna := startConsoleRealm(t, "script_budget_ms = 20000\n")
	for _, step := range []func(*realm, *apiClient, *bot.Bot){entitiesAreInspected, contentIsExplained, errorsComeAndGo, playersAreManaged} {
		step(r, root, anna)
	}
}

func entitiesAreInspected(r *realm, root *apiClient, _ *bot.Bot) {
	type marker struct {
		GUID, Name string
		X, Y       float32
		Path       [][2]float32
	}
	var view struct {
		Entities []marker
		Awake    [][2]float32
	}
	root.do("GET /api/worlds/0/0", nil, &view)
	r.equal(view.Entities[0].Name, "Anna")
	r.equal(slices.Contains(view.Awake, [2]float32{-9375, -700}), true)
	boar := view.Entities[slices.IndexFunc(view.Entities, func(m marker) bool { return m.Name == "Prize Hog" })].GUID
	root.answers("GET /api/worlds/0/0?area=0,0,10,10", nil, http.StatusOK, `"entities":[],`)
	root.answers("GET /api/worlds/0/0?area=NaN,0,10,10", nil, http.StatusBadRequest, "area")
	root.answers("GET /api/worlds", nil, http.StatusOK, `"players":1`)

	r.equal(root.eval(`const [anna] = world.players();
		require("core/combat/threat.js").addThreat(self, anna, 1234);
		self.addAura("starter:bog_fury");
		self.moveTo({ x: -9300, y: -600, z: 68 }); 0`, "self", boar), evaluation{Value: "0"})
	for _, part := range []string{
		`{"name":"maxHealth"`, `{"name":"farm","value":"{ grudge: 8 }"}`, `"pack":"farm","name":"snort"`, `["Anna",1234]`, `"Bog Fury"`, `[-9300,-600]]`,
		`{"role":"creature.onSpawn","file":"farm/scripts/main.js","line":2}`, `{"role":"creature data","file":"farm/data/boar.toml","line":2}`,
	} {
		root.answers("GET /api/worlds/0/0/"+boar, nil, http.StatusOK, part)
	}
	boss := strings.Trim(root.eval(`world.summon("starter:boss", { x: -9000, y: -700, z: 68 }).guid`).Value, `"`)
	root.answers("GET /api/worlds/0/0/"+boss, nil, http.StatusOK, `{"name":"starter","value":"{ furious: false, helper: null }"}`)
	for _, each := range view.Entities {
		_, _, text := root.send("GET /api/worlds/0/0/"+each.GUID, nil)
		r.contains(text, `"guid":"`+each.GUID)
		r.lacks(text, "Not all of it")
	}
	root.answers("GET /api/errors", nil, http.StatusOK, "[]")
	root.answers("GET /api/worlds/0/0/0x999", nil, http.StatusNotFound, "not in the world")
}

func contentIsExplained(r *realm, root *apiClient, _ *bot.Bot) {
	root.answers("GET /api/content?search=prize&kind=creature", nil, http.StatusOK, `"key":"starter:boar"`)
	root.answers("GET /api/content?kind=critter", nil, http.StatusBadRequest, "no kind")
	root.answers("GET /api/content/creature/starter:boar", nil, http.StatusOK, `"setBy":[{"name":"farm","file":"farm/data/boar.toml","line":2}]`)
	root.answers("GET /api/source?file=farm/data/boar.toml", nil, http.StatusOK, "Prize Hog")
	for _, file := range []string{"farm/.env", "farm/data/../../../realmsmith.toml", "../realm.db", "farm"} {
		root.answers("GET /api/source?file="+file, nil, http.StatusNotFound, "no pack has")
	}

	var spawn struct{ TOML, Height string }
	root.do("GET /api/maps/0/new-spawn?at=-9340,-690&creature=starter:pedlar", nil, &spawn)
	r.equal(spawn.Height, "nearest spawn")
	r.write("packs/farm/data/spawns.toml", spawn.TOML)
	root.answers("POST /api/reload", nil, http.StatusOK, `"changed":true`)
	root.answers("GET /api/maps/0/spawns?area=-9341,-691,-9339,-689", nil, http.StatusOK, `"total":1`)
	root.until("GET /api/worlds/0/0?area=-9341,-691,-9339,-689", `"kind":"creature"`)
	root.answers("GET /api/maps/0/relief?from=0,0&step=4", nil, http.StatusOK, `"heights":[]`)
}

func errorsComeAndGo(r *realm, root *apiClient, _ *bot.Bot) {
	root.eval(`world.entities().find((e) => e.name === "Prize Hog").after("trip", 1)`, "pack", "farm")
	root.until("GET /api/errors", `"hook":"timer trip","message":"Error: tripped","file":"farm/scripts/main.js","line":5`)
	root.answers("GET /api/profile", nil, http.StatusOK, `"hook":"timer trip","calls":1,"failures":1`)
	root.answers("GET /api/log?after=1", nil, http.StatusOK, `"level":"error","message":"script error"`)

	r.write("packs/farm/scripts/main.js", "\nlet let;")
	root.answers("POST /api/reload", nil, http.StatusUnprocessableEntity, "main.js:2")
	var errors []struct{ Excerpt []string }
	root.do("GET /api/errors", nil, &errors)
	r.equal(errors[0].Excerpt, []string{"", "let let;"})
	r.equal(errors[1].Excerpt, strings.Split(strings.TrimSpace(boarScript), "\n"))

	r.write("packs/farm/scripts/main.js", "")
	r.write("packs/farm/data/boar.toml", "[creature.\"starter:boar\"]\nlevl = 3\n")
	root.answers("POST /api/reload", nil, http.StatusUnprocessableEntity, "levl")
	root.answers("GET /api/errors", nil, http.StatusOK, `"file":"farm/data/boar.toml","line":2`)
	root.answers("GET /api/status", nil, http.StatusOK, `"ok":false`)

	r.write("packs/farm/data/boar.toml", "")
	root.do("POST /api/reload", nil, nil)
	root.answers("GET /api/status", nil, http.StatusOK, `"errors":0`)
	root.answers("GET /api/status", nil, http.StatusOK, `"version":"1.2.3"`)
}

func playersAreManaged(r *realm, root *apiClient, anna *bot.Bot) {
	root.answers("GET /api/players", nil, http.StatusOK, `"account":"ANNA","class":"Warrior"`)
	root.until("GET /api/history", `"players":1`)
	root.do("POST /api/announce", fields{"text": "Back in five"}, nil)
	r.told(anna, "Back in five")
	root.answers("POST /api/accounts/kick", fields{"name": "anna"}, http.StatusOK, `"disconnected":true`)
	r.disconnected(anna)

	again := r.connect("anna")
	root.answers("POST /api/accounts/ban", fields{"name": "anna", "for": "soon"}, http.StatusBadRequest, "such as 90m")
	root.do("POST /api/accounts/ban", fields{"name": "anna", "for": "1h"}, nil)
	r.disconnected(again)
	root.answers("GET /api/accounts?search=nn", nil, http.StatusOK, `"banned":true,"bannedUntil":`)
	_, err := r.logIn("anna", password)
	r.equal(err != nil, true)
	root.do("POST /api/accounts/unban", fields{"name": "anna"}, nil)
	ask[*msg.ServerPong](r, r.connect("anna"), &msg.ClientPing{})
}

func TestConsoleREPL(t *testing.T) {
	// The budget is what the endless loop costs, and must be enough for the rest on a busy machine.
	r, root, anna := startConsoleRealm(t, "script_budget_ms = 2000\n")
	for _, c := range []struct{ code, value, failure string }{
		{code: "1 + 1;", value: "2"},
		{code: `{ a: [1, "x"], "b c": new Set([null]) }`, value: `{ a: [1, "x"], "b c": [null] }`},
		{code: "const n = 4; if (n) n * SECOND", value: "4000"},
		{code: "anna = world.players()[0]; anna.name // kept", value: `"Anna"`},
		{code: "[$_, anna, typeof globalThis.anna]", value: `["Anna", <player 0x1>, "undefined"]`},
		{code: "await anna.wait(1); return anna.level", value: "1"},
		{code: `content.creature("starter:boar").name`, value: `"Prize Hog"`},
		{code: "const loop = {}; loop.loop = loop; loop", value: "{ loop: … }"},
		{code: "1 +", failure: "SyntaxError"},
		{code: "nobody", failure: "ReferenceError: nobody is not defined"},
		{code: "world = 1", failure: "TypeError"},
		{code: `await anna.wait(1); throw new Error("late")`, failure: "Error: late"},
		{code: `require("node:fs")`, failure: "cannot import"},
		{code: "anna.state.kept = () => 1", failure: "only plain objects"},
		{code: "(function down() { down() })()", failure: "runaway recursion"},
		{code: `"x".repeat(2 ** 29)`, failure: "RangeError"},
		{code: "({ get trap() { for (;;); } })", failure: "stopped after running for 2s"},
		{code: "before = anna.money; anna.giveMoney(500); throw anna.money - before", failure: "500"},
		{code: "anna.money - before", value: "0"},
	} {
		if got := root.eval(c.code); got.Value != c.value || !strings.Contains(got.Error, c.failure) {
			t.Errorf("%s: got %+v", c.code, got)
		}
	}
	r.equal(root.eval(`console.log("a", 1); anna.notify("Still here")`), evaluation{Printed: []string{"a 1"}, Value: "undefined"})
	r.told(anna, "Still here")
	r.equal(len(root.eval("Array(200_000).fill(anna.name)").Value) < 2000, true)
	r.contains(root.eval("anna").Value, `name: "Anna"`)
	for code, kind := range map[string]string{"world": "<world>", `world.entities().find(isCreature)`: "<creature", `world.entities()[1]`: "<gameObject"} {
		r.contains(root.eval(code).Value, kind)
	}
	r.contains(root.eval(`content.creature("starter:boar")`).Value, `name: "Prize Hog"`)

	grudge := `world.entities().find((e) => e.name === "Prize Hog").state.grudge`
	r.equal(root.eval(grudge, "pack", "farm").Value+root.eval(grudge).Value, "8undefined")
	r.equal(root.eval("realm.members().length", "world", nil).Value, "1")
	r.equal(root.eval("world.map", "world", fields{"map": 1}).Value, "1")
	root.answers("POST /api/eval", fields{"code": "1", "world": fields{"map": 0, "instance": 5}}, http.StatusNotFound, "not running")
	root.answers("POST /api/eval", fields{"code": "1", "pack": "nope"}, http.StatusNotFound, "no pack")
	root.answers("GET /api/errors", nil, http.StatusOK, "[]")
	r.lacks(r.log.String(), "Still here")
	r.equal(root.eval(`void anna.wait(1).then(() => { throw new Error("afterwards") })`).Value, "undefined")
	root.until("GET /api/errors", "afterwards")
}
