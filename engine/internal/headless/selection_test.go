package headless

import "testing"

func TestANarrowedHookRunsTheHandlersOfItsKeysInOrder(t *testing.T) {
	f := startBare(t, `
const [stage, unused] = [hook("stage"), hook("unused")];
for (const key of ["a", 2, "c"]) stage.add(key, ({ log }) => log.push(key));
stage.add(({ log }) => log.push("all"));
unused.add("a", ({ log }) => log.push("unused"));
said.add("run", () => {
  const event = { log: [] };
  stage.only(["c", 2]).run(event, "a");
  console.log(event.log, unused.only("b"));
});`)
	f.expectAnswer("run", `[2,"c","all"] null`)
}

func TestADozingTimerWaitsForAMoveOrItsTime(t *testing.T) {
	f := startBare(t, `
behavior("creature", null, { state: { runs: 0 }, timers: { look: ({ state }) => state.runs++ } });
said.add("start", ({ player, state }) => (state.creature = summon(player.world, "starter:dummy", player)).every("look", 1000));
said.add("doze", ({ player, state }) => state.creature.doze("look", player, 5000));
said.add("wake", ({ state }) => state.creature.doze("look", null));
said.add("move", ({ player, state }) => state.creature.teleport({ x: player.x + 1, y: player.y, z: player.z }));
said.add("runs", ({ state }) => console.log(state.creature.state.runs));`)
	f.say("start")
	for _, step := range []struct {
		line string
		wait int64
		runs string
	}{{"doze", 4000, "0"}, {"", 2000, "1"}, {"doze", 1000, "1"}, {"move", 1000, "2"}, {"doze", 1000, "2"}, {"wake", 1000, "3"}} {
		if step.line != "" {
			f.say(step.line)
		}
		f.Advance(step.wait)
		f.expectAnswer("runs", step.runs)
	}
}
