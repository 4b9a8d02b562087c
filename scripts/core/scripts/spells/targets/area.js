/** @import { Point, Unit } from "realmsmith/host" */
/** @import { Cast } from "../hooks.js" */
/** @import { Selection } from "../targeting.js" */

import { CreatureType } from "realmsmith/protocol";
import { canHarm } from "../../combat/engagement.js";
import { FULL_TURN, faces } from "../../lib/geometry.js";
import { maskAllows } from "../../lib/numbers.js";
import { roll } from "../../lib/random.js";
import { inSameParty, inSameSubgroup } from "../../parties/membership.js";
import { isPlayer } from "../../units/kinds.js";
import { isAlive } from "../../units/life.js";
import { playerBehind } from "../../units/masters.js";
import { canAssist, wouldTakeSides } from "../../units/reaction.js";
import { Attribute, hasAttribute } from "../attributes.js";
import { creatureTypeOf } from "../checks/target.js";
import { radiusOf, SpellTarget, targetType } from "../targeting.js";

/** @typedef {(caster: Unit, unit: Unit, cast: Cast) => boolean} Filter */

const CONE = FULL_TURN / 3;

/** Whether a spell that spreads from a point can get at a unit. Totems are too small to be caught.
 * @param {Cast} cast @param {Point} center @param {Unit} unit */
export function isExposed({ caster, spell }, center, unit) {
  const type = creatureTypeOf(unit);
  if (!maskAllows(spell.targetCreatureTypes, type) || (type === CreatureType.Totem && playerBehind(unit))) return false;
  if (!isPlayer(unit) && hasAttribute(spell, Attribute.OnlyOnPlayers)) return false;
  return hasAttribute(spell, Attribute.IgnoresWalls) || caster.world.canSee(center, unit);
}

/** @param {Selection} selection @param {Point} center @param {Filter} accepts @param {number} most 0 is no limit. */
function addUnitsAround({ cast, effect, units }, center, accepts, most = cast.spell.maxTargets) {
  const { caster, spell } = cast;
  const excluded = hasAttribute(spell, Attribute.ExcludesCaster) ? caster : null;
  const found = caster.world
    .unitsNear(center, radiusOf(cast, effect))
    .filter((unit) => unit !== excluded && accepts(caster, unit, cast) && isExposed(cast, center, unit));
  while (most > 0 && found.length > most) found.splice(roll(0, found.length - 1), 1);
  units.push(...found);
}

/** @param {Filter} accepts @returns {(selection: Selection) => void} */
export function aroundPlace(accepts) {
  return (selection) => {
    const { cast } = selection;
    addUnitsAround(selection, selection.place ?? cast.destination ?? cast.target ?? cast.caster, accepts);
  };
}

/** @param {Filter} accepts @returns {(selection: Selection) => void} */
function aroundCaster(accepts, most = 0) {
  return (selection) =>
    addUnitsAround(selection, selection.cast.origin ?? selection.cast.caster, accepts, most || undefined);
}

/** @param {Filter} accepts @returns {(selection: Selection) => void} */
export function inCone(accepts) {
  return aroundCaster((caster, unit, cast) => faces(caster, unit, CONE) && accepts(caster, unit, cast));
}

/** @type {Filter} */
const isFriend = (caster, unit) => isAlive(unit) && canAssist(caster, unit);
/** @type {Filter} */
const isPartyMember = (caster, unit) => isAlive(unit) && inSameSubgroup(caster, unit);
/** @type {Filter} */
const isRaidMember = (caster, unit) => isAlive(unit) && inSameParty(caster, unit);
/** @type {Filter} */
const isEnemy = (caster, unit) => canHarm(caster, unit) && !wouldTakeSides(caster, unit);
/** @type {Filter} */
const isAnother = (caster, unit) => unit !== caster && isAlive(unit);

const HARMFUL = { harmful: true };

targetType(SpellTarget.EnemiesAtSource, HARMFUL, aroundPlace(isEnemy));
targetType(SpellTarget.EnemiesAtDestination, HARMFUL, aroundPlace(isEnemy));
targetType(SpellTarget.EnemiesOnGround, HARMFUL, aroundPlace(isEnemy));
targetType(SpellTarget.EnemiesAroundCaster, HARMFUL, aroundCaster(isEnemy));
targetType(SpellTarget.EnemiesInCone, HARMFUL, inCone(isEnemy));
targetType(SpellTarget.EnemiesInWideCone, HARMFUL, inCone(isEnemy));
targetType(SpellTarget.EnemyNearCaster, HARMFUL, aroundCaster(isEnemy, 1));

targetType(SpellTarget.FriendsAtSource, {}, aroundPlace(isFriend));
targetType(SpellTarget.FriendsAtDestination, {}, aroundPlace(isFriend));
targetType(SpellTarget.FriendsOnGround, {}, aroundPlace(isFriend));
targetType(SpellTarget.FriendsInCone, {}, inCone(isFriend));
targetType(SpellTarget.FriendNearCaster, {}, aroundCaster(isFriend, 1));
targetType(SpellTarget.UnitNearCaster, {}, aroundCaster(isAnother, 1));

targetType(SpellTarget.PartyAroundCaster, {}, aroundCaster(isPartyMember));
targetType(SpellTarget.PartyAtSource, {}, aroundPlace(isPartyMember));
targetType(SpellTarget.PartyAtDestination, {}, aroundPlace(isPartyMember));
targetType(SpellTarget.RaidAroundCaster, {}, aroundCaster(isRaidMember));
targetType(SpellTarget.RaidMemberNearCaster, {}, aroundCaster(isRaidMember, 1));

targetType(SpellTarget.FriendAndParty, { aim: "friend" }, (selection) => {
  const picked = selection.cast.target ?? selection.cast.caster;
  addUnitsAround(selection, picked, (_, unit) => isAlive(unit) && inSameSubgroup(picked, unit));
});

targetType(SpellTarget.RaidMembersOfClass, { aim: "friend" }, (selection) => {
  const picked = selection.cast.target ?? selection.cast.caster;
  const alike = (/** @type {Unit} */ unit) => isPlayer(unit) && isPlayer(picked) && unit.class === picked.class;
  addUnitsAround(
    selection,
    picked,
    (_, unit) => unit === picked || (alike(unit) && isRaidMember(picked, unit, selection.cast)),
  );
});
