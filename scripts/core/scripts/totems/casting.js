// A totem keeps its spell up as an aura or, if that has a cast time, casts it at an enemy again and again.
/** @import { Spell } from "realmsmith/content" */
/** @import { Creature, Unit } from "realmsmith/host" */

import { behavior, content, defineState } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { canHarm, fight } from "../combat/engagement.js";
import { templateOf } from "../creatures/template.js";
import { nearest } from "../lib/geometry.js";
import { SECOND } from "../lib/time.js";
import { enlisted } from "../pets/minions.js";
import { hostilesNear } from "../pets/victims.js";
import { castSpell } from "../spells/cast.js";
import { castTimeOf } from "../spells/cast-time.js";
import { traitsOf } from "../spells/traits.js";
import { isAlive } from "../units/life.js";
import { masterOf } from "../units/masters.js";

const LOOK_EVERY = SECOND / 4;

const aim = defineState("totemAim", { initial: { victim: /** @type {Unit | null} */ (null) } });

/** @param {Creature} totem */
function spellOf(totem) {
  return content.spell(templateOf(totem).spells[0] ?? 0);
}

/** The one that it has been attacking, or else the nearest of its master's foes, or else of those that are hostile.
 * @param {Creature} totem @param {Unit} master @param {number} range */
function victimOf(totem, master, range) {
  const isOpen = (/** @type {Unit} */ unit) =>
    unit.exists && totem.distanceTo(unit) <= range && canHarm(totem, unit) && totem.world.canSee(totem, unit);
  const { victim } = aim(totem);
  if (victim && isOpen(victim)) return victim;
  const foes = fight(master)
    .foes.map(({ unit }) => unit)
    .filter(isOpen);
  const candidates = foes.length > 0 ? foes : hostilesNear(totem, range).filter(isOpen);
  return nearest(totem, candidates, (unit) => unit);
}

/** What pulses does so at once, unless it hurts.
 * @param {Creature} totem @param {Spell} spell */
function keepUp(totem, spell) {
  castSpell(totem, spell, { triggered: true });
  for (const { aura, triggerSpell } of spell.effects) {
    const pulse = aura === AuraType.PeriodicTriggerSpell ? content.spell(triggerSpell) : null;
    if (pulse && !traitsOf(pulse).damages) castSpell(totem, pulse, { triggered: true });
  }
}

enlisted.add("totem", ({ minion }) => {
  const spell = spellOf(minion);
  if (spell && spell.castTime > 0) minion.after("totemAttack", 0);
  else if (spell) keepUp(minion, spell);
});

behavior("creature", null, {
  timers: {
    totemAttack({ self }) {
      const master = masterOf(self);
      const spell = spellOf(self);
      if (!master || !spell || !isAlive(self)) return;
      const target = victimOf(self, master, spell.maxRange);
      aim(self).victim = target;
      const began = target !== null && castSpell(self, spell, { target }) === null;
      self.after("totemAttack", began ? Math.max(LOOK_EVERY, castTimeOf(self, spell)) : LOOK_EVERY * 2);
    },
  },
});
