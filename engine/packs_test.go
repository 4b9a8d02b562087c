package engine_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"realmsmith/engine"
	"realmsmith/scripts"
)

func TestSavedScriptsReloadByThemselves(t *testing.T) {
	r := newRealm(t, "Anna")
	r.writePack("guests", visitsScript)
	anna := r.start().play("Anna")
	r.visit(anna, "Visit 1")
	r.write("packs/guests/scripts/main.js", strings.Replace(visitsScript, `"Visit "`, `"Call "`, 1))
	r.told(anna, "Reloaded in")
	r.visit(anna, "Call 2")

	r.write("packs/guests/scripts/main.js", "\n\nlet = = 1;")
	r.told(anna, "main.js:3")
	r.visit(anna, "Call 3")
}

func TestReloadAndProfileByCommand(t *testing.T) {
	r := newRealm(t, "Anna")
	r.fails(engine.Reload(t.Context(), r.options.Data, &r.output), "no server is running")
	r.configure("watch = false")
	r.writePack("guests", visitsScript)
	r.start()
	r.write("packs/guests/scripts/main.js", "\n\nlet = = 1;")
	r.fails(engine.Reload(t.Context(), r.options.Data, &r.output), "main.js:3")

	r.write("packs/guests/scripts/main.js", strings.Replace(visitsScript, `"Visit "`, `"Call "`, 1))
	anna := r.play("Anna")
	r.visit(anna, "Visit 1")
	r.equal(strings.Contains(r.log.String(), "msg=reloaded"), false)
	r.check(engine.Reload(t.Context(), r.options.Data, &r.output))
	r.contains(r.output.String(), "Reloaded in")
	r.visit(anna, "Call 2")

	r.check(engine.Profile(t.Context(), r.options.Data, engine.ProfileOptions{}, &r.output))
	r.contains(r.output.String(), "guests/scripts/main.js:2")
}

func TestEjectCopiesOnce(t *testing.T) {
	r := newRealm(t)
	r.fails(engine.EjectPack(r.options.Data, "../core", &r.output), "those are core and starter")
	r.check(engine.EjectPack(r.options.Data, "Core", &r.output))
	r.check(fs.WalkDir(scripts.Builtin, "core", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		want, _ := fs.ReadFile(scripts.Builtin, path)
		got, err := os.ReadFile(r.path("packs/" + path))
		r.equal(string(got), string(want))
		return err
	}))

	r.write("packs/core/scripts/mine.js", `console.log("the copy is in use");`)
	r.fails(engine.EjectPack(r.options.Data, "core", &r.output), "already exists")
	r.start()
	r.contains(r.log.String(), "the copy is in use")
}

func TestPackTestsDecideTheOutcome(t *testing.T) {
	r := newRealm(t)
	r.writePack("guests", visitsScript)
	run := func(match string) error {
		return engine.TestPack(engine.PackTestOptions{Data: r.path("none"), Path: r.path("packs/guests"), Seed: 1, Match: match, Output: &r.output})
	}
	r.fails(run(""), "has no tests")
	r.write("packs/guests/scripts/main.test.js", `import { expect, test } from "realmsmith/test";
test("sound", async (game) => expect((await game.join()).player.level).toBe(1));
test("broken", () => expect(1).toBe(2));`)
	r.fails(run(""), "1 of 2 tests failed")
	r.check(run("sound"))
	r.fails(run("absent"), `contains "absent"`)
}
