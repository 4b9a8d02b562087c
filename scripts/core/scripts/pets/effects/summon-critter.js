// A player has one companion at a time, which only follows. Summoning it again sends it away.
import { Field, PetReaction, SpellEffect, UnitFlags } from "realmsmith/protocol";
import { dismiss, minionDressing, minionsAs, summonMinion } from "../minions.js";
import { repertoire } from "../repertoire.js";
import { limitStay, summonEffect } from "../summoning.js";

summonEffect(SpellEffect.SummonCritter, (event) => {
  const { self, spell, effect, impact } = event;
  const [former] = minionsAs(self, "critter");
  if (former) dismiss(former);
  if (former?.entry === effect.misc) return;
  limitStay(summonMinion(self, effect.misc, impact.place ?? self, { role: "critter", spell }), event);
});

minionDressing.add("critter", ({ minion }) => {
  minion.setFlag(Field.unitFlags, UnitFlags.ImmuneToPlayers | UnitFlags.ImmuneToNpcs, true);
  repertoire(minion).reaction = PetReaction.Passive;
});
