// Gives wirecheck's decoder something to read: each class fights with the best rank of each of its spells.
import { Attribute, hasAttribute } from "core/spells/attributes.js";
import { firstRank } from "core/spells/facts.js";
import { supportedByClass, tryCasting } from "core/spells/trial.test.js";
import { expect, test } from "realmsmith/test";

const FIGHT_FOR = 3000;

function bestRanks(spells) {
  const active = spells.filter(({ spell }) => !hasAttribute(spell, Attribute.Passive));
  const ascending = active.sort((a, b) => a.spell.rank - b.spell.rank);
  return [...new Map(ascending.map((entry) => [firstRank(entry.spell), entry])).values()];
}

test("all nine classes fight", async (game) => {
  const classes = await supportedByClass(game);
  expect(classes).toHaveLength(9);
  for (const spells of classes) {
    for (const entry of game.sample(bestRanks(spells))) await tryCasting(game, entry, FIGHT_FOR);
  }
});
