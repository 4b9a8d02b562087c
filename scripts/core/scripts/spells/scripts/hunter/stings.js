import { AuraType } from "realmsmith/protocol";
import { isAlive } from "../../../units/life.js";
import { removeAuras } from "../../aura.js";
import { auraEvents, readAuras } from "../../aura-hooks.js";
import { findAura } from "../../aura-readers.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

/** `poisons` is by rank, from 1. */
const WYVERN = { sting: 19386, poisons: [24131, 24134, 24135] };
/** The talent's ranks have no amounts, and are told apart by a number that counts up from `beforeFirstRank`. */
const SCORPID = { sting: 3043, talent: 19491, beforeFirstRank: 2387, sharePerRank: 0.1, lostStamina: 19486 };

auraEvents.onRemove.add(WYVERN.sting, ({ self, caster, spell, reason }) => {
  if (!caster || !isAlive(self) || reason === "evade" || reason === "replaced") return;
  castProc(caster, WYVERN.poisons[spell.rank - 1] ?? 0, self);
});

readAuras.add(SCORPID.talent);

spellEvents.onHit.add(SCORPID.sting, ({ self, target }) => {
  const talent = findAura(self, SCORPID.talent);
  const weakness = findAura(target, SCORPID.sting)?.effects.find(({ type }) => type === AuraType.ModStat);
  if (!talent || !weakness) return;
  const share = (talent.effects[0].misc - SCORPID.beforeFirstRank) * SCORPID.sharePerRank;
  castProc(self, SCORPID.lostStamina, target, [Math.round(weakness.amount * share)]);
});

auraEvents.onRemove.add(SCORPID.sting, ({ self }) => {
  removeAuras(self, "removed", (aura) => aura.spell === SCORPID.lostStamina);
});
