package engine_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"realmsmith/engine"
	"realmsmith/tools/bot"
)

// archiveOf builds a pack, given as pairs of a path and a text, and returns its archive.
func (r *realm) archiveOf(name, version, dependencies string, files ...string) string {
	r.t.Helper()
	source := &realm{t: r.t, options: engine.ServeOptions{Data: filepath.Join(r.t.TempDir(), "my pack")}}
	source.write("pack.toml", fmt.Sprintf("name = %q\nversion = %q\n[dependencies]\n%s", name, version, dependencies))
	for pair := range slices.Chunk(files, 2) {
		source.write(pair[0], pair[1])
	}
	file := filepath.Join(r.t.TempDir(), name+".zip")
	r.check(engine.BuildPack(source.options.Data, file, io.Discard))
	return file
}

func (r *realm) install(files ...string) error {
	return engine.InstallPacks(r.t.Context(), r.options.Data, files, &r.output)
}

func (r *realm) remove(name string) error {
	return engine.RemovePack(r.t.Context(), r.options.Data, name, &r.output)
}

func (r *realm) answers(b *bot.Bot, line, want string) {
	r.t.Helper()
	r.check(b.Say(line))
	r.told(b, want)
}

func versionCommand(version string) string {
	return `import { command } from "realmsmith"; command("version", { run: ({ player }) => player.notify("is ` + version + `") });`
}

func TestPacksInstallUpgradeAndRemoveUnderARunningServer(t *testing.T) {
	t.Parallel()
	r := newRealm(t, "anna")
	r.configure("watch = false")
	anna := r.start().play("anna")
	addOn := r.archiveOf("add-on", "1.0.0", `base = "^1"`)

	r.fails(r.install(addOn), "pack add-on needs pack base ^1, which is missing")
	r.check(r.install(r.archiveOf("base", "1.0.0", "", "scripts/old.js", versionCommand("one"))))
	r.check(r.install(addOn))
	r.answers(anna, ".version", "is one")

	for want, file := range map[string]string{
		"its version is 2.0.0":                        r.archiveOf("base", "2.0.0", ""),
		"base/scripts/a.js:2":                         r.archiveOf("base", "1.1.0", "", "scripts/a.js", "\nnull.x"),
		"base.zip/data/a.toml:2: ":                    r.archiveOf("base", "1.1.0", "", "data/a.toml", "[creature.a]\nnmae = 1"),
		"realmsmith.toml: it is not a pack's archive": r.path("realmsmith.toml"),
	} {
		r.fails(r.install(file), filepath.FromSlash(want))
	}
	r.fails(r.remove("base"), "pack add-on needs it")
	r.fails(r.remove("core"), "built in")
	r.answers(anna, ".version", "is one")

	r.check(r.install(r.archiveOf("base", "1.1.0", "", "Scripts/new.js", versionCommand("two"))))
	r.answers(anna, ".version", "is two")
	r.check(engine.ListPacks(r.options.Data, &r.output))
	r.contains(r.output.String(), "base     1.1.0")

	r.check(r.remove("ADD-ON"))
	r.check(r.remove("base"))
	left, _ := filepath.Glob(r.path("*/*base*"))
	r.equal(left, []string{r.path("removed-packs/base-1.0.0"), r.path("removed-packs/base-1.1.0")})
}

// Only the running server can find this mistake, as it is the one with that name.
func TestAnInstallThatTheServerRefusesIsUndone(t *testing.T) {
	t.Parallel()
	r := newRealm(t, "anna")
	r.configure("realm_name = 'Picky'")
	r.check(r.install(r.archiveOf("base", "1.0.0", "", "scripts/a.js", versionCommand("one"))))
	anna := r.start().play("anna")
	const picky = `import { settings } from "realmsmith/host"; if (settings.realmName === "Picky") throw new Error("not here");`
	r.fails(r.install(r.archiveOf("base", "1.1.0", "", "scripts/a.js", picky)), "not here")
	manifest, err := os.ReadFile(r.path("packs/base/pack.toml"))
	r.check(err)
	r.contains(string(manifest), "1.0.0")
	r.answers(anna, ".version", "is one")
}

const (
	relicsData = `
item.idol = { name = "Idol", max_stack = 5 }
item.sack = { like = "starter:satchel", name = "Sack" }
quest.hunt = { title = "Hunt", targets = [{ creature = "starter:boar", count = 2 }] }
spell.luck = { name = "Luck", client_spell = 1243, duration = 3600000, effects = [{ type = "apply_aura", aura = "damage_percent_done", amount = 5, misc = 1, target_a = "caster" }] }`
	relicsScript = `import { command, content } from "realmsmith";
command("gift", { run({ player, state }) {
  player.exchange({ reason: "test", give: [{ item: "relics:sack", bag: 255, slot: 19 }, { item: "relics:idol", count: 3 }] });
  player.exchange({ reason: "test", give: [{ item: "starter:chipped_tusk", bag: 19, slot: 0 }] });
  player.startQuest("relics:hunt");
  player.creditKill("starter:boar");
  player.learnSpell("relics:luck");
  player.addAura("relics:luck");
  state.secret = 7;
  player.notify("given");
} });
command("finish", { run({ player, state }) {
  player.creditKill("starter:boar");
  const learntAgain = player.learnSpell("relics:luck");
  player.notify([state.secret, player.countItem("relics:idol"), player.itemAt(255, 19).count, player.questStatus("relics:hunt"), learntAgain].join(" "));
} });`
	// Of another pack, which stays.
	lookScript = `import { command, content } from "realmsmith"; import { Field } from "realmsmith/protocol";
command("look", { run({ player }) {
  const theirs = player.items().filter(({ entry }) => !content.item(entry) || content.item(entry).key.startsWith("relics:"));
  player.notify(["stacks", theirs.length, "tusks", player.countItem("starter:chipped_tusk"), "quest", player.get(Field.questLog) > 0].join(" "));
} });`
)

func TestRemovingAPackParksWhatPlayersHaveFromIt(t *testing.T) {
	t.Parallel()
	r := newRealm(t, "anna", "bert")
	r.writePack("look", lookScript)
	relics := r.archiveOf("relics", "1.0.0", "", "data/a.toml", relicsData, "scripts/a.js", relicsScript)
	r.check(r.install(relics))
	anna, bert := r.start().play("anna"), r.play("bert")
	for _, b := range []*bot.Bot{anna, bert} {
		r.answers(b, ".gift", "given")
		r.answers(b, ".look", "stacks 2 tusks 1 quest true")
	}
	r.restart()

	// Anna plays through the removal, and Bert through the new installation.
	anna = r.play("anna")
	r.check(r.remove("relics"))
	r.answers(anna, ".look", "stacks 0 tusks 1 quest false")
	r.restart()
	bert = r.play("bert")
	r.answers(bert, ".look", "stacks 0 tusks 1 quest false")
	r.check(r.install(relics))
	for _, b := range []*bot.Bot{bert, r.play("anna")} {
		r.answers(b, ".look", "stacks 2 tusks 1 quest true")
		r.answers(b, ".finish", "7 3 1 complete false")
	}
	r.lacks(r.log.String(), "script error")
}

const (
	purseOne = `import { player } from "realmsmith";
player({ state: { copper: 0 } });
export const pay = (to) => to.notify("copper " + (to.state.copper += 250));`
	purseTwo = `import { player } from "realmsmith";
player({ version: 2, state: { silver: 0 }, migrate: (old) => ({ silver: old.copper / 100 }) });
export const pay = (to) => to.notify("silver " + (to.state.silver += 1));`
	wagesScript = `import { command } from "realmsmith"; import { pay } from "purse";
command("pay", { run: ({ player }) => pay(player) });`
)

func TestPacksThatNeedEachOtherUpgradeTogetherWithTheirState(t *testing.T) {
	t.Parallel()
	r := newRealm(t, "anna", "bert")
	release := func(major, script string) (purse, wages string) {
		return r.archiveOf("purse", major+".0.0", "", "scripts/index.js", script),
			r.archiveOf("wages", major+".0.0", `purse = "^`+major+`"`, "scripts/a.js", wagesScript)
	}
	purse, wages := release("1", purseOne)
	r.fails(r.install(purse, purse), "both hold pack purse")
	r.check(r.install(wages, purse))
	r.contains(r.output.String(), "No server is running")
	r.answers(r.start().play("bert"), ".pay", "copper 250")
	r.restart()
	anna := r.play("anna")
	r.answers(anna, ".pay", "copper 250")

	purse, wages = release("2", purseTwo)
	r.fails(r.install(purse), "pack install one.zip other.zip")
	r.fails(r.install(r.archiveOf("purse", "2.0.0", "", "scripts/index.js", "null.x"), wages), "purse 2.0.0 and wages 2.0.0 were not installed")
	r.answers(anna, ".pay", "copper 500")
	r.check(r.install(purse, wages))
	r.contains(r.output.String(), "The running server has reloaded")
	r.answers(anna, ".pay", "silver 6")
	r.answers(r.play("bert"), ".pay", "silver 3.5")
	r.lacks(r.log.String(), "script error")
}

func TestANewMajorVersionIsCheckedWhileTheOldIsInstalled(t *testing.T) {
	t.Parallel()
	r := newRealm(t)
	r.check(r.install(r.archiveOf("purse", "1.0.0", ""), r.archiveOf("wages", "1.0.0", `purse = "^1"`)))
	r.write("work/wages/pack.toml", "name = 'wages'\nversion = '2.0.0'\ndependencies.purse = '^2'")
	r.fails(engine.CheckPack(r.options.Data, r.path("work/wages"), &r.output), "A dependency is looked for in a folder of its name beside")

	r.write("work/purse/pack.toml", "name = 'purse'\nversion = '2.0.0'")
	r.check(engine.CheckPack(r.options.Data, r.path("work/wages"), &r.output))
	r.check(engine.CheckPack(r.options.Data, r.path("work/purse"), &r.output))
	r.contains(r.output.String(), "Pack wages was left out")

	r.check(engine.WritePackTypes(r.options.Data, r.path("work/wages"), &r.output))
	for file, want := range map[string]string{"types/paths.json": `"../../purse/scripts/*"`, "jsconfig.json": "types/paths.json"} {
		text, err := os.ReadFile(r.path("work/wages/" + file))
		r.check(err)
		r.contains(string(text), want)
	}
}
