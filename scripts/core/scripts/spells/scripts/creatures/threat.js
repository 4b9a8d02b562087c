// Creatures' spells that turn their attention from a foe, or to one.
/** @import { Unit } from "realmsmith/host" */
import { SpellEffect } from "realmsmith/protocol";
import { findFoe } from "../../../combat/engagement.js";
import { changeThreatBy, taunt } from "../../../combat/threat.js";
import { auraEvents } from "../../aura-hooks.js";
import { spellEvents } from "../../hooks.js";

/** What each Knock Away does to the threat of whoever it throws, in percent. */
const KNOCK_AWAYS = { 10101: -50, 18670: -50, 18813: -50, 18945: -50, 19633: -25, 25778: -25 };
const NET_GUARD = { spell: 11920, percent: -50 };
const FIXATE = 12021;

/** @param {Unit | null} creature @param {Unit} target @param {number} percent */
function loseInterest(creature, target, percent) {
  const foe = creature && findFoe(creature, target);
  if (foe) changeThreatBy(foe, percent);
}

for (const [spell, percent] of Object.entries(KNOCK_AWAYS)) {
  spellEvents.onEffect.add(Number(spell), ({ self, target, effect }) => {
    if (effect.type === SpellEffect.ScriptEffect) loseInterest(self, target, percent);
  });
}

auraEvents.onApply.add(NET_GUARD.spell, ({ self, caster }) => loseInterest(caster, self, NET_GUARD.percent));

auraEvents.onApply.add(FIXATE, ({ self, caster }) => {
  if (caster && caster !== self) taunt(caster).fixation = self;
});

auraEvents.onRemove.add(FIXATE, ({ self, caster }) => {
  if (caster && taunt(caster).fixation === self) taunt(caster).fixation = null;
});
