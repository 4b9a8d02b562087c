/** @import { Unit } from "realmsmith/host" */
import { Class, Field, SpellEffect, TameFailure } from "realmsmith/protocol";
import { leaveCombat } from "../../combat/engagement.js";
import { stopAttack } from "../../combat/melee.js";
import { templateOf } from "../../creatures/template.js";
import { castCheck, effects, withEffect } from "../../spells/hooks.js";
import { isCreature, isPlayer } from "../../units/kinds.js";
import { masterOf } from "../../units/masters.js";
import { despawn } from "../../units/removal.js";
import { familyOf } from "../families.js";
import { commandedBy } from "../minions.js";
import { firstName } from "../naming.js";
import { bringOut } from "../presence.js";
import { addRecord, companionOf } from "../records.js";
import { NEWLY_TAMED } from "../temperament.js";
import { tameFailure } from "./summon-pet.js";

const TAMEABLE = 0x1;

/** @param {Unit} caster @param {Unit | null} beast @returns {number | null} A TameFailure. */
function findObstacle(caster, beast) {
  if (!isPlayer(caster) || caster.class !== Class.Hunter) return TameFailure.UnitsCantTame;
  if (!isCreature(beast)) return TameFailure.InvalidCreature;
  if (masterOf(beast)) return TameFailure.CreatureAlreadyOwned;
  if (beast.level > caster.level) return TameFailure.TooHighLevel;
  if (!(templateOf(beast).typeFlags & TAMEABLE) || !familyOf(beast.entry)) return TameFailure.NotTameable;
  return commandedBy(caster) || companionOf(caster) ? TameFailure.AnotherSummonActive : null;
}

/** @param {Unit} caster @param {Unit | null} beast @returns {number | null} A CastFailure. */
export function checkTaming(caster, beast) {
  const obstacle = findObstacle(caster, beast);
  return obstacle === null ? null : tameFailure(caster, obstacle);
}

castCheck(({ caster, target }) => checkTaming(caster, target), withEffect(SpellEffect.TameCreature));

effects.add(SpellEffect.TameCreature, ({ self, target, spell }) => {
  if (!isPlayer(self) || !isCreature(target)) return;
  const { entry, level, position } = target;
  const display = target.get(Field.nativeDisplay);
  const particulars = { tamed: true, level, display, summonedBy: spell.id, ...NEWLY_TAMED };
  const record = addRecord(self, entry, firstName(entry), particulars);
  stopAttack(target);
  leaveCombat(target);
  despawn(target, 0);
  bringOut(self, record, position);
});
