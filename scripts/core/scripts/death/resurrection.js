// Spells that offer a dead player its life back, where their caster stands.
/** @import { Guid, Place, Player, Unit } from "realmsmith/host" */
/** @import { EffectEvent } from "../spells/hooks.js" */
import { defineState, onMessage } from "realmsmith/host";
import { CastFailure, Power, SpellEffect } from "realmsmith/protocol";
import { noteVitals } from "../character/vitals.js";
import { templateOf } from "../creatures/template.js";
import { clamp } from "../lib/numbers.js";
import { Attribute, hasAttribute } from "../spells/attributes.js";
import { castCheck, effects, withEffect } from "../spells/hooks.js";
import { isCreature, isPlayer } from "../units/kinds.js";
import { isAlive, revived } from "../units/life.js";
import { maxPower, setPower } from "../units/power.js";
import { canAssist } from "../units/reaction.js";
import { revive } from "./dying.js";

/** @typedef {{ health: number, mana: number }} Vitals */
/** @typedef {Vitals & { caster: Guid, place: Place }} Offer */

const resurrection = defineState("resurrection", { initial: { offer: /** @type {Offer | null} */ (null) } });

/** @param {Unit} unit @param {number} percent @returns {Vitals} */
export function percentOfVitals(unit, percent) {
  return { health: (unit.maxHealth * percent) / 100, mana: (maxPower(unit, Power.Mana) * percent) / 100 };
}

/** @param {Player} player @param {Vitals} vitals */
export function reviveWith(player, { health, mana }) {
  revive(player, 1);
  player.health = clamp(Math.round(health), 1, player.maxHealth);
  setPower(player, Power.Mana, mana);
  noteVitals(player);
}

/** @param {number} type @param {(event: EffectEvent) => Vitals} vitalsOf */
function resurrects(type, vitalsOf) {
  castCheck(({ caster, target }) => {
    if (!isPlayer(caster)) return null;
    if (!isPlayer(target) || !canAssist(caster, target)) return CastFailure.BadTargets;
    return isAlive(target) ? CastFailure.TargetNotDead : null;
  }, withEffect(type));

  effects.add(type, (event) => {
    const { self: caster, target, spell } = event;
    if (!isPlayer(target) || isAlive(target)) return;
    resurrection(target).offer = { ...vitalsOf(event), caster: caster.guid, place: caster.position };
    target.send("SMSG_RESURRECT_REQUEST", {
      caster,
      // The client knows a player's name already.
      casterName: isCreature(caster) ? templateOf(caster).name : "",
      delayed: !hasAttribute(spell, Attribute.NoReviveDelay),
    });
  });
}

resurrects(SpellEffect.Resurrect, ({ target, amount }) => percentOfVitals(target, amount));
resurrects(SpellEffect.ResurrectNew, ({ amount, effect }) => ({ health: amount, mana: effect.misc }));

onMessage("CMSG_RESURRECT_RESPONSE", ({ player, message }) => {
  const { offer } = resurrection(player);
  if (!offer || offer.caster !== message.caster) return;
  resurrection(player).offer = null;
  if (!message.accept) return;
  player.teleport(offer.place);
  reviveWith(player, offer);
});

revived.add(({ unit }) => {
  resurrection(unit).offer = null;
});
