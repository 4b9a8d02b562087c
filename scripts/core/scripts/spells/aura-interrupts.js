// Auras that end when their bearer is hurt, moves or stands up.
/** @import { Unit } from "realmsmith/host" */
import { events } from "realmsmith/host";
import { StandState } from "realmsmith/protocol";
import { hitLanded } from "../combat/damage.js";
import { isPlayer } from "../units/kinds.js";
import { setStandState, stoodUp } from "../units/posture.js";
import { watchMovement } from "../units/watching.js";
import { AuraInterrupt } from "./attributes.js";
import { activeAuras, removeAura } from "./aura.js";
import { auraAdded, auraRemoved } from "./aura-hooks.js";

/** @param {Unit} unit @param {number} cause An AuraInterrupt. */
export function interruptAuras(unit, cause) {
  const { list } = activeAuras(unit);
  for (let i = 0; i < list.length; i++) if (list[i].interruptFlags & cause) removeAura(unit, list[i], "interrupted");
}

/** @param {Unit} unit */
function updateWatch(unit) {
  if (!isPlayer(unit)) return;
  const needed = activeAuras(unit).list.some((aura) => aura.interruptFlags & AuraInterrupt.Moving);
  watchMovement(unit, "auras", needed);
}

auraAdded.add(({ unit, aura }) => {
  if (aura.interruptFlags & AuraInterrupt.Standing) setStandState(unit, StandState.Sit);
  if (aura.interruptFlags & AuraInterrupt.Moving) updateWatch(unit);
});

auraRemoved.add(({ unit, aura }) => {
  if (aura.interruptFlags & AuraInterrupt.Moving) updateWatch(unit);
});

hitLanded.add(({ target, amount }) => {
  if (amount > 0) interruptAuras(target, AuraInterrupt.Damage);
});

stoodUp.add(({ unit }) => interruptAuras(unit, AuraInterrupt.Standing));
events.playerMoved.add(({ player }) => interruptAuras(player, AuraInterrupt.Moving));
