/** @import { Unit } from "realmsmith/host" */
import { CastFailure, CreatureType } from "realmsmith/protocol";
import { canAssist } from "../../../units/reaction.js";
import { castProc } from "../../auras/trigger-spell.js";
import { creatureTypeOf } from "../../checks/target.js";
import { spellEvents } from "../../hooks.js";

const CANNIBALIZE = 20577;
const MEAL = 20578;
const REACH = 5;
const EDIBLE = [CreatureType.Humanoid, CreatureType.Undead];

spellEvents.onCheck.add(CANNIBALIZE, (event) => {
  const { self } = event;
  /** @param {Unit} unit */
  const isEdible = (unit) => unit.health === 0 && !canAssist(self, unit) && EDIBLE.includes(creatureTypeOf(unit));
  if (!self.world.unitsNear(self, REACH).some(isEdible)) event.failure = CastFailure.NoEdibleCorpses;
});

spellEvents.onHit.add(CANNIBALIZE, ({ self }) => castProc(self, MEAL, self));
