// Every supported class spell is cast, or learned if it is passive, and has to change something.

import { content } from "realmsmith/host";
import { expect, test } from "realmsmith/test";
import { abilities } from "../character/abilities.js";
import { removeSkill, Skill, skillsOf } from "../character/skills.js";
import { hero, NOWHERE } from "../pets/testing.test.js";
import { sheet } from "../units/stats.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { aurasOn } from "./aura.js";
import { forgetSpell } from "./book.js";
import { firstRaceOf, supportedByClass, takeForm, tryCasting } from "./trial.test.js";

/** What keeps some from showing an effect here. */
const EXPECTED = {
  // Trainers list this creature's spell for warriors, who have no mana.
  877: "NoPower",
  // No object has a lock that only shuts.
  6233: "BadTargets",
  6246: "BadTargets",
  21652: "BadTargets",
  // A duel takes another player, as duels.test.js has it.
  7266: "BadTargets",
  // Improved Fire Ward works only through the ward, as mage.test.js shows.
  11094: "no effect",
  13043: "no effect",
  // Part of Feline Swiftness, which works unasked, as druid.test.js shows.
  24864: "NotKnown",
  // Wisp Spirit shows only in death, as resurrection.test.js has it.
  20585: "no effect",
};

function traits(client) {
  const { player } = client;
  return JSON.stringify([
    aurasOn(player).map(({ spell }) => spell),
    abilities(player),
    skillsOf(player),
    sheet(player),
  ]);
}

async function tryPassive(client, { spell }) {
  const { player } = client;
  forgetSpell(player, spell.id);
  takeForm(player, spell);
  for (const { skill } of content.find("abilitiesOfSpell", spell.id))
    if (Object.values(Skill).includes(skill)) removeSkill(player, skill);
  Object.assign(abilities(player), { proficiencies: {}, languages: [], parry: false, block: false, dualWield: false });
  const before = traits(client);
  player.learnSpell(spell.id);
  const changed = traits(client) !== before;
  forgetSpell(player, spell.id);
  return changed ? null : "no effect";
}

test("every supported spell of every class does something", { needs: "import" }, async (game) => {
  const troubles = [];
  for (const spells of await supportedByClass(game)) {
    const { classId } = spells[0];
    const student = await hero(game, classId, 60, [], firstRaceOf(classId));
    student.player.teleport({ ...NOWHERE, x: NOWHERE.x + 500 });
    for (const entry of game.sample(spells)) {
      const { spell } = entry;
      await game.advance(0);
      const passive = hasAttribute(spell, Attribute.Passive);
      const trouble = await (passive ? tryPassive(student, entry) : tryCasting(game, entry));
      if (trouble !== (EXPECTED[spell.id] ?? null)) troubles.push(`${spell.id} ${spell.name}: ${trouble}`);
    }
    await student.leave();
  }
  for (const trouble of troubles) console.log(trouble);
  expect(troubles.length, "the spells with troubles").toBe(0);
});
