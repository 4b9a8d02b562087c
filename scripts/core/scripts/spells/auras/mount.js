/** @import { Unit } from "realmsmith/host" */

import { content, onMessage } from "realmsmith/host";
import { AuraType, CastFailure, Field } from "realmsmith/protocol";
import { row } from "../../lib/rows.js";
import { isPlayer } from "../../units/kinds.js";
import { sheet } from "../../units/stats.js";
import { Attribute, AuraInterrupt, hasAttribute } from "../attributes.js";
import { removeAuras } from "../aura.js";
import { auraAdded, auraEnds, auraStarts, countsAs, hasType } from "../aura-hooks.js";
import { interruptAuras } from "../aura-interrupts.js";
import { castBegan, castCheck, castsWhere, withAura } from "../hooks.js";

/** Zul'Farrak, Zul'Gurub and the Ruins of Ahn'Qiraj lie in the open. */
const INSTANCES_TO_RIDE_IN = [209, 309, 509];

/** @param {Unit} unit */
export function isMounted(unit) {
  return Boolean(sheet(unit).modifiers.flat.mounted);
}

/** @param {Unit} unit */
export function dismount(unit) {
  if (isMounted(unit)) removeAuras(unit, "cancelled", (aura) => hasType(aura, AuraType.Mounted));
}

countsAs(AuraType.Mounted, "mounted");

castCheck(({ caster, spell, triggered }) => {
  if (triggered || !isPlayer(caster)) return null;
  const { id, type } = row("map", caster.world.map);
  const open = type === "world" || type === "battleground" || INSTANCES_TO_RIDE_IN.includes(id);
  // A mount that is made for one place says so itself.
  if (!open && spell.areas.length === 0) return CastFailure.NoMountsAllowed;
  return sheet(caster).modifiers.flat.disguise ? CastFailure.NotShapeshift : null;
}, withAura(AuraType.Mounted));

auraStarts.add(AuraType.Mounted, ({ self, aura }) => {
  removeAuras(self, "replaced", (other) => other !== aura && hasType(other, AuraType.Mounted));
  interruptAuras(self, AuraInterrupt.Mounting, aura.spell);
});

auraAdded.add(({ unit, aura }) => {
  const effect = hasType(aura, AuraType.Mounted) && aura.effects.find(({ type }) => type === AuraType.Mounted);
  if (effect) unit.set(Field.mountDisplay, content.creature(effect.misc)?.displays[0] ?? 0);
});

auraEnds.add(AuraType.Mounted, ({ self }) => {
  self.set(Field.mountDisplay, 0);
  interruptAuras(self, AuraInterrupt.Dismounting);
});

castBegan.add(
  castsWhere(({ spell, byPlayer }) => byPlayer && !hasAttribute(spell, Attribute.WhileMounted)),
  ({ cast }) => dismount(cast.caster),
);

onMessage("CMSG_MOUNTSPECIAL_ANIM", ({ player }) => {
  if (isMounted(player)) player.broadcast("SMSG_MOUNTSPECIAL_ANIM", { guid: player });
});
