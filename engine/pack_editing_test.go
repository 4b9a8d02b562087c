package engine_test

import (
	"testing"

	"realmsmith/engine"
)

const marshScript = `import { command, creature } from "realmsmith"; import { Field } from "realmsmith/protocol";
creature("marsh:hag", { onSpawn() { throw new Error("cackle"); } });
command("hag", { run: ({ player, state }) => player.notify("flags " + (state.hag ??= player.summon("marsh:hag")).get(Field.npcFlags)) });
command("wait", { run: () => setTimeout(() => {}, 5) });
command("walk", { run: ({ state }) => state.hag.moveTo([1, 2, 3]) });
command("cast", { run: ({ player }) => player.cast("bog_fury") });`

func TestEditingALivePackSaysWhatToDoNext(t *testing.T) {
	t.Parallel()
	r := newRealm(t, "anna")
	r.configure("watch = false")
	r.writePack("marsh", marshScript)
	const hag = "creature.hag = { name = 'Hag', faction = 35 }\n"
	r.write("packs/marsh/data/a.toml", hag)
	anna := r.start().play("anna")
	save := func(name, text string) error {
		r.write("packs/marsh/"+name, text)
		return engine.Reload(t.Context(), r.options.Data, &r.output)
	}

	for script, want := range map[string]string{
		`creature("marsh:hag", {});`:                                  `creature is not defined; add: import { creature } from "realmsmith"`,
		`import { creatures } from "realmsmith"; creatures();`:        `"realmsmith" has no export named "creatures"; did you mean "creature"?`,
		`import { Field } from "realmsmith"; Field.health;`:           `add: import { Field } from "realmsmith/protocol"`,
		`import "realmsmth";`:                                         `did you mean "realmsmith"?`,
		`import "main.js";`:                                           `your own files with "./"`,
		`import { creature } from "realmsmith"; creature("hag", {});`: `there is no creature "hag"; did you mean "marsh:hag"?`,
	} {
		r.fails(save("scripts/slip.js", script), want)
	}
	r.check(save("scripts/slip.js", ""))

	for _, line := range []string{".wait", ".hag", ".walk", ".cast"} {
		r.check(anna.Say(line))
	}
	r.answers(anna, ".hag", "flags 0")
	for _, want := range []string{"await self.wait(delay)", "a place is { x, y, z }", "did you mean 'starter:bog_fury'?",
		"has no export named 'creatures'; did you mean 'creature'?", `hook="creature.onSpawn marsh:hag"`} {
		r.contains(r.log.String(), want)
	}

	r.check(save("data/a.toml", hag+"quest.errand = { title = 'Errand', givers = 'hag' }"))
	r.told(anna, "a.toml:2: quest.errand.givers: nobody takes this quest back")
	r.answers(anna, ".hag", "flags 2")
}
