import { SpellEffect } from "realmsmith/protocol";
import { chance } from "../../../lib/random.js";
import { sheet } from "../../../units/stats.js";
import { spellEvents } from "../../hooks.js";

const SHIELD_SLAM = 23922;
const DISPEL_CHANCE = 50;

spellEvents.onEffect.add(SHIELD_SLAM, (event) => {
  if (event.effect.type === SpellEffect.SchoolDamage) event.amount += sheet(event.self).blockValue;
  else if (event.effect.type === SpellEffect.Dispel && !chance(DISPEL_CHANCE)) event.cancel();
});
