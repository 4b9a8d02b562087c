/** @import { Creature, Player } from "realmsmith/host" */
import { content, defineState, now } from "realmsmith/host";
import { CastFailure, Field, LootType, SpellEffect, UnitFlags } from "realmsmith/protocol";
import { skillValue } from "../character/skills.js";
import { decayIn } from "../creatures/corpse.js";
import { CreatureRank, templateOf } from "../creatures/template.js";
import { MINUTE, SECOND } from "../lib/time.js";
import { corpseEmptied, corpseLoot, layLoot } from "../loot/corpses.js";
import { held, isEmptied, isOwner, newLoot } from "../loot/looting.js";
import { closeLootOf, lootKind } from "../loot/window.js";
import { castCheck, effects, withEffect } from "../spells/hooks.js";
import { isCreature, isPlayer } from "../units/kinds.js";
import { died } from "../units/life.js";
import { playerBehind } from "../units/masters.js";
import { fumbles, MASTERY, Profession, practiseGathering } from "./practice.js";

/** How long a corpse with nothing else on it waits for a skinner. */
const SKINNING_TIME = MINUTE;
/** How long those who killed it have the first right, once it is empty. */
const KILLERS_RIGHT = 5 * SECOND;
const NEED = { freeLevels: 10, perLowLevel: 10, highLevel: 20, perHighLevel: 5 };
const ELITE_PRACTICE = 2;

const hide = defineState("hide", { initial: { skinned: false, reservedUntil: 0 } });

// The client has no window of its own for it.
const openHide = lootKind("skinning", { ...corpseLoot, type: LootType.Pickpocketing });

/** @param {Creature} creature */
function skillNeeded({ level }) {
  return level < NEED.highLevel ? Math.max(0, level - NEED.freeLevels) * NEED.perLowLevel : level * NEED.perHighLevel;
}

/** @param {Creature} corpse */
function isSkinnable(corpse) {
  return (corpse.get(Field.unitFlags) & UnitFlags.Skinnable) !== 0;
}

/** @param {Creature} corpse */
function awaitSkinner(corpse) {
  hide(corpse).reservedUntil ||= now() + KILLERS_RIGHT;
  decayIn(corpse, SKINNING_TIME);
}

/** @param {Player} player @param {Creature} corpse */
function isFreeFor(player, corpse) {
  const { loot } = held(corpse);
  if (!loot) return true;
  const unclaimed = isOwner(player, loot) || now() >= hide(corpse).reservedUntil;
  return unclaimed && isEmptied(loot, corpse, player);
}

died.add("creature", ({ unit }) => {
  if (!isCreature(unit) || playerBehind(unit) || !content.loot(templateOf(unit).skinningLoot)) return;
  unit.setFlag(Field.unitFlags, UnitFlags.Skinnable, true);
  if ((unit.timeLeft("decay") ?? 0) < SKINNING_TIME) decayIn(unit, SKINNING_TIME);
});

corpseEmptied.add(({ corpse, cancel }) => {
  if (hide(corpse).skinned) decayIn(corpse, 0);
  else if (isSkinnable(corpse)) awaitSkinner(corpse);
  else return;
  cancel();
});

castCheck(({ caster, target, begun }) => {
  if (!isPlayer(caster) || !isCreature(target)) return CastFailure.BadTargets;
  if (!isSkinnable(target)) return CastFailure.TargetUnskinnable;
  if (!isFreeFor(caster, target)) return CastFailure.TargetNotLooted;
  const skill = skillValue(caster, Profession.Skinning);
  if (skill < skillNeeded(target)) return CastFailure.LowCastLevel;
  return begun && skill < MASTERY && fumbles(skill, skillNeeded(target)) ? CastFailure.TryAgain : null;
}, withEffect(SpellEffect.Skinning));

effects.add(SpellEffect.Skinning, ({ self, target }) => {
  if (!isPlayer(self) || !isCreature(target)) return;
  const { skinningLoot, rank } = templateOf(target);
  closeLootOf(target);
  target.setFlag(Field.unitFlags, UnitFlags.Skinnable, false);
  hide(target).skinned = true;
  layLoot(target, { ...newLoot({ loot: skinningLoot }, [self], target), owners: [self.guid] }, self);
  openHide(self, target);
  const ordinary = rank === CreatureRank.Normal || rank === CreatureRank.Rare;
  practiseGathering(self, Profession.Skinning, skillNeeded(target), ordinary ? 1 : ELITE_PRACTICE);
});
