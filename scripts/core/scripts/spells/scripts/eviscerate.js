import { SpellEffect } from "realmsmith/protocol";
import { Hand, sheet } from "../../units/stats.js";
import { spellEvents } from "../hooks.js";

const EVISCERATE = 2098;
const ATTACK_POWER_PER_POINT = 0.03;

spellEvents.onEffect.add(EVISCERATE, (event) => {
  if (event.effect.type !== SpellEffect.SchoolDamage) return;
  const attackPower = sheet(event.self).weapons[Hand.Main]?.attackPower ?? 0;
  event.amount += attackPower * ATTACK_POWER_PER_POINT * event.cast.comboPoints;
});
