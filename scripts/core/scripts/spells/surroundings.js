// Spells that work only under the sky or under a roof, on land or in the water.
/** @import { Player } from "realmsmith/host" */
/** @import { Aura } from "./aura-hooks.js" */

import { events } from "realmsmith/host";
import { AuraType, CastFailure, MovementFlags } from "realmsmith/protocol";
import { heartbeat, MOVED } from "../character/heartbeat.js";
import { row } from "../lib/rows.js";
import { isPlayer } from "../units/kinds.js";
import { Attribute, AuraInterrupt, hasAttribute } from "./attributes.js";
import { aurasOn, removeAura } from "./aura.js";
import { hasType } from "./aura-hooks.js";
import { interruptAuras } from "./aura-interrupts.js";
import { isMounted } from "./auras/mount.js";
import { formOf } from "./auras/shapeshift.js";
import { castCheck, castsWhere } from "./hooks.js";

/** @param {Player} player */
function isSwimming(player) {
  return (player.movementFlags & MovementFlags.Swimming) !== 0;
}

/** Nature's Grasp and Entangling Roots are cast outdoors and then stay; a mount or a form does not.
 * @param {Aura} aura */
function needsSky(aura) {
  if (aura.passive) return false;
  if (!hasType(aura, AuraType.Mounted) && !hasType(aura, AuraType.ModShapeshift)) return false;
  return hasAttribute(row("spell", aura.spell), Attribute.OnlyOutdoors);
}

const PLACES = [Attribute.OnlyOutdoors, Attribute.OnlyIndoors, Attribute.OnlyInBattlegrounds];
const PARTICULAR = castsWhere(({ spell, triggered }) => {
  const mindsWater = spell.auraInterruptFlags & (AuraInterrupt.Swimming | AuraInterrupt.LeavingWater);
  return !triggered && (mindsWater || PLACES.some((attribute) => hasAttribute(spell, attribute)));
});

castCheck(({ caster, spell }) => {
  if (!isPlayer(caster)) return null;
  const { world } = caster;
  if (hasAttribute(spell, Attribute.OnlyOutdoors) && world.isIndoors(caster)) return CastFailure.OnlyOutdoors;
  if (hasAttribute(spell, Attribute.OnlyIndoors) && world.hasTerrain && !world.isIndoors(caster))
    return CastFailure.OnlyIndoors;
  if (hasAttribute(spell, Attribute.OnlyInBattlegrounds) && row("map", world.map).type !== "battleground") {
    return CastFailure.OnlyBattlegrounds;
  }
  if (spell.auraInterruptFlags & AuraInterrupt.Swimming && isSwimming(caster)) return CastFailure.OnlyAboveWater;
  return spell.auraInterruptFlags & AuraInterrupt.LeavingWater && !isSwimming(caster)
    ? CastFailure.OnlyUnderwater
    : null;
}, PARTICULAR);

events.playerSwam.add(({ player, swimming }) => {
  interruptAuras(player, swimming ? AuraInterrupt.Swimming : AuraInterrupt.LeavingWater);
});

heartbeat.add(MOVED, ({ player }) => {
  if (!formOf(player) && !isMounted(player)) return;
  const exposed = aurasOn(player).find(needsSky);
  if (exposed && player.world.isIndoors(player)) removeAura(player, exposed, "interrupted");
});
