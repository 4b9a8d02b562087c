import { content } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { classSpells } from "../spells/class-spells.js";
import { factsOf } from "../spells/facts.js";
import { importTest } from "./testing.test.js";

const TOTEM_EFFECTS = [1, 2, 3, 4].map((slot) => SpellEffect[`SummonTotemSlot${slot}`]);

function gaps(spells) {
  expect(spells.length).toBeGreaterThan(50);
  const lacking = spells.filter((spell) => factsOf(spell).unsupported);
  return [...new Set(lacking.map((spell) => `${spell.name} ${spell.id} lacks ${factsOf(spell).unsupported}`))];
}

importTest(
  "every spell that a family of pets can have is supported, but for a passive that MaNGOS servers ignore too",
  () => {
    const skills = new Set(content.ids("creatureFamily").flatMap((id) => [...content.creatureFamily(id).skills]));
    const abilities = [...skills].flatMap((skill) => (skill ? content.find("abilitiesOfSkill", skill) : []));
    expect(gaps(abilities.flatMap(({ spell }) => content.spell(spell) ?? []))).toEqual([
      "Tamed Pet Passive (DND) 20782 lacks the aura type PetDamageMulti",
    ]);
  },
);

importTest("the spell of every totem that a shaman can put down is supported", () => {
  const summons = classSpells().flatMap(({ spell }) =>
    spell.effects.filter(({ type }) => TOTEM_EFFECTS.includes(type)),
  );
  expect(gaps(summons.flatMap(({ misc }) => content.spell(content.creature(misc).spells[0] ?? 0) ?? []))).toEqual([]);
});
