// The client lights Overpower up for a warrior who has a combo point on the target, so a dodge gives one for a while.
/** @import { Unit } from "realmsmith/host" */
import { Class } from "realmsmith/protocol";
import { hitResolved } from "../../../combat/damage.js";
import { SECOND } from "../../../lib/time.js";
import { isPlayer } from "../../../units/kinds.js";
import { DefenseType } from "../../attributes.js";
import { lendComboPoints } from "../../combo-points.js";
import { castsWhere, impactArrived } from "../../hooks.js";

const OPENING = 4 * SECOND;

/** @param {Unit | null} attacker @param {Unit} target */
function seeOpening(attacker, target) {
  if (isPlayer(attacker) && attacker.class === Class.Warrior) lendComboPoints(attacker, target, 1, OPENING);
}

hitResolved.add("dodge", ({ attacker, target, kind }) => {
  if (kind === "swing") seeOpening(attacker, target);
});

const BLOWS = castsWhere(({ spell, byPlayer }) => byPlayer && spell.defenseType === DefenseType.Melee);

impactArrived.add(BLOWS, ({ cast, impact }) => {
  if (impact.outcome === "dodge") seeOpening(cast.caster, impact.target);
});
