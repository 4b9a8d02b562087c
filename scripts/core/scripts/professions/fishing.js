// The angler channels while a bobber floats. A fish bites once, for a few seconds.
/** @import { GameObject, Player, Point, Unit } from "realmsmith/host" */
/** @import { Cast } from "../spells/hooks.js" */
import { behavior, content, defineState } from "realmsmith/host";
import { CastFailure, Field, GameObjectState, GameObjectType, LootType } from "realmsmith/protocol";
import { skillValue } from "../character/skills.js";
import { pointFrom } from "../lib/geometry.js";
import { between, chance, pick } from "../lib/random.js";
import { SECOND } from "../lib/time.js";
import { useUpYield } from "../loot/chests.js";
import { held, newLoot } from "../loot/looting.js";
import { lootKind } from "../loot/window.js";
import { objectUsed } from "../objects/events.js";
import { isResting } from "../objects/lifecycle.js";
import { summonObject } from "../objects/summoning.js";
import { objectsNear, objectTemplate } from "../objects/template.js";
import { durationOf } from "../spells/amounts.js";
import { channelEnded, endChannel } from "../spells/channels.js";
import { objectConjuring } from "../spells/effects/summon-object.js";
import { castCheck, withTarget } from "../spells/hooks.js";
import { SpellTarget, targetType } from "../spells/targeting.js";
import { isPlayer } from "../units/kinds.js";
import { despawn } from "../units/removal.js";
import { Profession, practiseFishing } from "./practice.js";

/** How long before the line would be reeled in a fish may bite. */
const BITE_LEADS = [3, 7, 13, 17].map((seconds) => seconds * SECOND);
const BITE_TIME = 5 * SECOND;
const SHALLOWEST = 1;
/** How far to either side of straight ahead a cast may fall, in radians. */
const SPREAD = 0.2;
const AIMS = 4;
/** The chance, in percent, of an angler who has just the skill that the water asks for. Each further point adds one. */
const BASE_CHANCE = 5;
const WIDEST_SCHOOL = 20;
const LINE_REACH = 50;

const line = defineState("fishingLine", {
  initial: { bobber: /** @type {GameObject | null} */ (null), biting: false },
});

const openCatch = lootKind("fishing", {
  type: LootType.Fishing,
  reach: LINE_REACH,
  find: (/** @type {GameObject} */ bobber) => held(bobber).loot,
  closed: (bobber) => despawn(bobber, 0),
});

/** The surface at a distance and a bearing from the angler, if it is deep enough. Without terrain, anywhere is.
 * @param {Unit} angler @param {number} angle @param {number} distance @returns {Point | null} */
function waterAt(angler, angle, distance) {
  const { world } = angler;
  const spot = pointFrom(angler, angle, distance);
  if (!world.hasTerrain) return spot;
  const liquid = world.liquidAt(spot);
  const surface = liquid && liquid.depth >= SHALLOWEST ? { ...spot, z: liquid.level } : null;
  return surface && world.canSee(angler, surface) ? surface : null;
}

/** A few throws at random, and then the longest one straight ahead.
 * @param {Cast} cast */
function findWater({ caster, spell: { minRange, maxRange } }, aims = AIMS) {
  for (let aim = 0; aim < aims; aim++) {
    const spot = waterAt(caster, caster.orientation + between(-SPREAD, SPREAD), between(minRange, maxRange));
    if (spot) return spot;
  }
  return waterAt(caster, caster.orientation, maxRange) ?? waterAt(caster, caster.orientation, minRange);
}

/** A part of a zone has the zone's fish and difficulty, unless it has its own.
 * @param {Player} player @param {GameObject} bobber */
function watersOf(player, bobber) {
  const area = content.area(bobber.world.areaAt(bobber) ?? 0);
  const zone = content.area(area ? area.zone || area.id : player.zone);
  return {
    loot: area?.fishingLoot || (zone?.fishingLoot ?? 0),
    skill: area?.fishingSkill || (zone?.fishingSkill ?? 0),
  };
}

/** @param {GameObject} bobber */
function schoolAt(bobber) {
  return objectsNear(bobber.world, bobber, WIDEST_SCHOOL).find((object) => {
    const { type, radius } = objectTemplate(object);
    return type === GameObjectType.FishingHole && !isResting(object) && object.distanceTo(bobber) <= radius;
  });
}

/** @param {Player} player @param {GameObject} bobber @returns {boolean} False if the fish gets away. */
function landFish(player, bobber) {
  const waters = watersOf(player, bobber);
  const margin = skillValue(player, Profession.Fishing) - waters.skill;
  if (margin < 0 || !chance(BASE_CHANCE + margin)) return false;
  const school = schoolAt(bobber);
  held(bobber).loot = newLoot(school ? objectTemplate(school) : waters, [player], bobber);
  if (school) useUpYield(school);
  openCatch(player, bobber);
  practiseFishing(player);
  return true;
}

/** @param {Unit} angler */
function reelIn(angler) {
  const { bobber } = line(angler);
  Object.assign(line(angler), { bobber: null, biting: false });
  if (bobber?.exists && !held(bobber).loot) despawn(bobber, 0);
  endChannel(angler);
}

targetType(SpellTarget.FishingSpot, { place: true }, (selection) => {
  selection.place = findWater(selection.cast);
});

castCheck((cast) => (findWater(cast, 0) ? null : CastFailure.NotFishable), withTarget(SpellTarget.FishingSpot));

objectConjuring.add(GameObjectType.FishingBobber, ({ self, spell, effect, impact, cancel }) => {
  cancel();
  if (!isPlayer(self) || !impact.place) return;
  const bobber = summonObject(self, effect.misc, { ...impact.place, orientation: self.orientation });
  Object.assign(line(self), { bobber, biting: false });
  self.setGuid(Field.channelTarget, bobber);
  bobber.after("fishBites", Math.max(0, durationOf(spell) - pick(BITE_LEADS)), self);
});

objectUsed.add(GameObjectType.FishingBobber, ({ self, player }) => {
  if (line(player).bobber !== self) return;
  if (!line(player).biting) player.send("SMSG_FISH_NOT_HOOKED");
  else if (!landFish(player, self)) player.send("SMSG_FISH_ESCAPED");
  reelIn(player);
});

channelEnded.add(({ self, completed }) => {
  if (!isPlayer(self) || !line(self).bobber) return;
  if (completed) self.send("SMSG_FISH_NOT_HOOKED");
  reelIn(self);
});

behavior("gameObject", null, {
  timers: {
    fishBites({ self, data: angler }) {
      if (!angler.exists) return despawn(self, 0);
      if (line(angler).bobber !== self) return;
      line(angler).biting = true;
      self.set(Field.gameObjectState, GameObjectState.Active);
      self.broadcast("SMSG_GAMEOBJECT_CUSTOM_ANIM", { guid: self });
      self.after("fishLeaves", BITE_TIME, angler);
    },
    fishLeaves({ self, data: angler }) {
      if (!angler.exists) despawn(self, 0);
      else if (line(angler).bobber === self) endChannel(angler, true);
    },
  },
});
