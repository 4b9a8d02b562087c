// What is summoned wild is its own master.
import { Field, SpellEffect } from "realmsmith/protocol";
import { summonCreature } from "../../creatures/summons.js";
import { limitStay, placesFor, summonEffect } from "../summoning.js";

summonEffect(SpellEffect.SummonWild, (event) => {
  const { self, spell, effect } = event;
  for (const place of placesFor(event)) {
    const creature = summonCreature(self, effect.misc, place);
    if (!creature.exists) continue;
    creature.set(Field.createdBySpell, spell.clientSpell);
    limitStay(creature, event);
  }
});
