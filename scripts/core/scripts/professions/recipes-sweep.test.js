import { content } from "realmsmith/host";
import { GameObjectType, SpellEffect } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { forgetSpell } from "../spells/book.js";
import { finishCast } from "../spells/cast.js";
import { clearCooldowns } from "../spells/cooldowns.js";
import { castResult } from "../testing.test.js";

/** Secondary skills and professions. */
const TRADES = [9, 11];

function recipes() {
  const trades = content.ids("skill").filter((id) => TRADES.includes(content.skill(id).category));
  const abilities = trades.flatMap((id) => [...content.find("abilitiesOfSkill", id)]);
  return abilities.flatMap(({ spell: id }) => {
    const spell = content.spell(id);
    const made = spell?.effects.find(({ type }) => type === SpellEffect.CreateItem)?.item;
    const needed = spell ? [...spell.tools, ...spell.reagents.map(({ item }) => item)] : [];
    return made && [made, ...needed].every((item) => content.item(item)) ? { spell, made } : [];
  });
}

test("every recipe turns exactly its reagents into its product", { needs: "import" }, async (game) => {
  const client = await game.join();
  const { player } = client;
  const workplaces = content.find("gameObjectsOfType", GameObjectType.SpellFocus);
  const built = new Set([0]);
  const failed = [];
  const all = recipes();
  for (const { spell, made } of game.sample(all)) {
    if (!built.has(spell.focus)) {
      player.world.summonGameObject(workplaces.find(({ focus }) => focus === spell.focus).id, player.position);
      built.add(spell.focus);
    }
    player.exchange({ reason: "test", take: player.items().map((item) => ({ item })) });
    player.exchange({ reason: "test", give: [...spell.tools.map((item) => ({ item })), ...spell.reagents] });
    player.learnSpell(spell.id);
    clearCooldowns(player, () => true);
    client.clear();
    await client.send("CMSG_CAST_SPELL", { spell: spell.id, targets: { flags: 0 } });
    finishCast(player, "timed");
    await game.advance(spell.globalCooldown);
    const left = player.items().filter(({ entry }) => entry !== made && !spell.tools.includes(entry));
    if (left.length > 0 || player.countItem(made) === 0)
      failed.push(`${spell.id} ${spell.name}: ${castResult(client)}`);
    forgetSpell(player, spell.id);
  }
  expect(all.length).toBeGreaterThan(1000);
  expect(failed).toEqual([]);
});
