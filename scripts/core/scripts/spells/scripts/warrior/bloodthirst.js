// Its amount is a percentage of attack power, and a hit makes the next few blows heal.
import { SpellEffect } from "realmsmith/protocol";
import { Hand, sheet } from "../../../units/stats.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

const BLOODTHIRST = 23881;
/** By rank, from 1. */
const HEALING_AURAS = [23885, 23886, 23887, 23888];

spellEvents.onEffect.add(BLOODTHIRST, (event) => {
  if (event.effect.type !== SpellEffect.SchoolDamage) return;
  event.amount *= (sheet(event.self).weapons[Hand.Main]?.attackPower ?? 0) / 100;
});

spellEvents.onHit.add(BLOODTHIRST, ({ self, spell }) => castProc(self, HEALING_AURAS[spell.rank - 1] ?? 0, null));
