import { SpellEffect } from "realmsmith/protocol";
import { distract } from "../../creatures/routine.js";
import { SECOND } from "../../lib/time.js";
import { isCreature } from "../../units/kinds.js";
import { effects } from "../hooks.js";

effects.add(SpellEffect.Distract, ({ self, target, amount, cast, impact }) => {
  if (isCreature(target)) distract(target, impact.place ?? cast.destination ?? self, amount * SECOND);
});
