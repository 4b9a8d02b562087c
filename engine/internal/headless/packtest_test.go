package headless

import (
	"strings"
	"testing"
)

func runPack(t *testing.T, options Options) {
	t.Helper()
	var output strings.Builder
	options.Output = &output
	result, err := TestPack(options)
	if err != nil || result.Failed > 0 || result.Passed+result.Skipped == 0 {
		t.Fatalf("%v\n%s", err, &output)
	}
	t.Logf("%+v", result)
}

func TestHostAPI(t *testing.T) {
	runPack(t, Options{Path: "testdata/hostapi", PacksDir: "testdata/bare", Seed: 1})
}

func TestFailuresReadWell(t *testing.T) {
	f := startBare(t, `
said.add("boom", () => null.x);`)
	f.write("mod/scripts/main.test.js", `import { expect, test } from "realmsmith/test";
test("passes", () => expect(1).toBe(1));
test("compares", async (game) => {
  await game.advance(30_000);
  console.log("almost", { there: true });
  expect({ phase: 1 }, "the boss").toEqual({ phase: 2 });
});
test("waits", (game) => game.until(() => 1 > 2, 1000));
test("meets a script error", async (game) => (await game.join()).say("boom"));
test("needs data", { needs: "import" }, () => expect(1).toBe(2));
test("hangs", () => new Promise(() => {}));
`)
	var output strings.Builder
	result, err := TestPack(Options{Path: f.dir + "/mod", PacksDir: f.dir, Seed: 7, Output: &output})
	f.check(err)
	if want := (Result{Passed: 1, Failed: 4, Skipped: 1}); result != want {
		t.Errorf("got %+v, want %+v", result, want)
	}
	expectContains(t, "the output", output.String(),
		`expected the boss ({"phase":1}) to equal {"phase":2}`,
		"at mod/scripts/main.test.js:6:", "30.00 s into the game, seed 7",
		`6 | expect({ phase: 1 }, "the boss").toEqual({ phase: 2 });`,
		`almost {"there":true}`,
		"still not true after 1 s: 1 > 2", "at mod/scripts/main.test.js:8:",
		"at mod/scripts/main.js:2:", "skip  needs data", "waits for something that never happens",
		"1 passed, 4 failed, 1 skipped")
}

func TestASeedMakesARunRepeatable(t *testing.T) {
	f := startBare(t, "")
	f.write("mod/scripts/main.test.js", `import { test } from "realmsmith/test"; test("rolls", () => console.log(Math.random(), Date.now()));`)
	run := func(seed uint64) string {
		var output strings.Builder
		_, err := TestPack(Options{Path: f.dir + "/mod", PacksDir: f.dir, Seed: seed, Output: &output})
		f.check(err)
		return output.String()
	}
	if first := run(1); first != run(1) || first == run(2) {
		t.Errorf("seeds 1, 1 and 2 gave:\n%s%s%s", first, run(1), run(2))
	}
}
