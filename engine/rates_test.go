package engine_test

import "testing"

func TestRatesMultiplyWhatTheRulesGive(t *testing.T) {
	r := newRealm(t, "Anna")
	r.configure("experience_rate = 2.5\ndrop_rate = 1000\nmoney_rate = 3")
	r.writePack("probe", `import { giveExperience } from "core/character/levels.js";
import { newLoot } from "core/loot/looting.js";
import { command, content } from "realmsmith";
command("probe", { run({ player }) {
  const { drops, money } = newLoot({ loot: content.id("loot", "probe:rare"), money: { min: 7, max: 7 } }, [player]);
  player.notify(["got", giveExperience(player, 10), drops.length, money].join(" "));
} });`)
	r.write("packs/probe/data/loot.toml", "[item.gem]\nname = 'Gem'\n[loot.rare]\nentries = [{ item = 'gem', chance = 0.1 }]")
	anna := r.start().play("Anna")
	r.check(anna.Say(".probe"))
	r.told(anna, "got 25 1 21")
}
