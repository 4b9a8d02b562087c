// A totem stands where it is put and casts its one spell. A caster has one of each element.
/** @import { Unit } from "realmsmith/host" */
/** @import { EffectEvent } from "../spells/hooks.js" */

import { behavior, defineState } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { HEARTBEAT } from "../character/heartbeat.js";
import { mind } from "../creatures/mind.js";
import { ownStats } from "../creatures/sheet.js";
import { SECOND } from "../lib/time.js";
import { discharging, dismiss, duty, minionDressing, minionsAs, summonMinion } from "../pets/minions.js";
import { exactly } from "../pets/stats.js";
import { limitStay, summonEffect } from "../pets/summoning.js";
import { removeAuras } from "../spells/aura.js";
import { effects } from "../spells/hooks.js";
import { died, isAlive } from "../units/life.js";
import { masterOf } from "../units/masters.js";
import { replenish } from "../units/power.js";
import { despawn } from "../units/removal.js";
import { refreshStats } from "../units/stats.js";

/** Fire, earth, water and air. */
const SLOTS = [
  SpellEffect.SummonTotemSlot1,
  SpellEffect.SummonTotemSlot2,
  SpellEffect.SummonTotemSlot3,
  SpellEffect.SummonTotemSlot4,
];
/** It goes when its master is farther away. */
const TETHER = 100;
const CORPSE_TIME = SECOND;

const totem = defineState("totem", { initial: { effect: 0 } });

/** @param {Unit} unit */
export function isTotem(unit) {
  return duty(unit).role === "totem";
}

/** @param {EffectEvent} event */
function putDown(event) {
  const { self, spell, effect, amount, impact } = event;
  if (SLOTS.includes(effect.type)) {
    minionsAs(self, "totem")
      .filter((other) => totem(other).effect === effect.type)
      .forEach(dismiss);
  }
  const placed = summonMinion(self, effect.misc, impact.place ?? self, { role: "totem", spell, level: self.level });
  totem(placed).effect = effect.type;
  if (amount > 0) ownStats(placed).stats = { health: exactly(amount), mana: exactly(0) };
  refreshStats(placed);
  replenish(placed);
  limitStay(placed, event);
  placed.every("totemTether", HEARTBEAT);
  placed.broadcast("SMSG_GAMEOBJECT_SPAWN_ANIM", { guid: placed });
}

for (const type of [SpellEffect.SummonTotem, ...SLOTS]) summonEffect(type, putDown);

effects.add(SpellEffect.DestroyAllTotems, ({ self }) => minionsAs(self, "totem").forEach(dismiss));

minionDressing.add("totem", ({ minion }) => {
  Object.assign(mind(minion), { passive: true, chases: false, swings: false });
});

discharging.add("totem", ({ minion }) => {
  minion.broadcast("SMSG_GAMEOBJECT_DESPAWN_ANIM", { guid: minion });
  removeAuras(minion, "removed", () => true);
});

died.add("creature", ({ unit }) => {
  if (!isTotem(unit)) return;
  removeAuras(unit, "death", () => true);
  despawn(unit, CORPSE_TIME);
});

behavior("creature", null, {
  timers: {
    totemTether({ self }) {
      const master = masterOf(self);
      if (!master || !isAlive(master) || self.distanceTo(master) > TETHER) dismiss(self);
    },
  },
});
