// What makes a unit begin its swings anew: most spells with a cast time, and taking up another weapon in a fight.
/** @import { Unit } from "realmsmith/host" */
import { gearChanged, WEAPON_SLOTS } from "../items/gear.js";
import { Attribute, CastInterrupt, hasAttribute } from "../spells/attributes.js";
import { castReleased, castsWhere } from "../spells/hooks.js";
import { Hand, sheet } from "../units/stats.js";
import { inCombat } from "./engagement.js";
import { rescheduleSwing } from "./melee.js";

const HANDS = [Hand.Main, Hand.Off];

/** @param {Unit} unit @param {number} hand */
function restartSwing(unit, hand) {
  const weapon = sheet(unit).weapons[hand];
  if (weapon) rescheduleSwing(unit, hand, weapon.interval);
}

const RESETTING = castsWhere(
  ({ spell, triggered }) =>
    !triggered && spell.interruptFlags & CastInterrupt.Combat && !hasAttribute(spell, Attribute.KeepsSwingTimer),
);

castReleased.add(RESETTING, ({ cast: { caster } }) => {
  restartSwing(caster, Hand.Main);
  restartSwing(caster, Hand.Off);
});

gearChanged.add(({ player, added }) => {
  if (!inCombat(player)) return;
  for (const hand of HANDS) if (added.some(({ slot }) => slot === WEAPON_SLOTS[hand])) restartSwing(player, hand);
});
