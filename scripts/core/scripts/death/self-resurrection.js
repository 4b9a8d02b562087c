// A spell that a fallen player may cast in place of releasing its spirit.
/** @import { Unit } from "realmsmith/host" */
import { content, defineState, onMessage } from "realmsmith/host";
import { Field, SpellEffect } from "realmsmith/protocol";
import { castSpell } from "../spells/cast.js";
import { effects } from "../spells/hooks.js";
import { isPlayer } from "../units/kinds.js";
import { isAlive, revived } from "../units/life.js";
import { fate } from "./fate.js";
import { percentOfVitals, reviveWith } from "./resurrection.js";

const lifeline = defineState("lifeline", { initial: { spell: 0 } });

/** 0 if there is none.
 * @param {Unit} player */
export function lifelineOf(player) {
  return lifeline(player).spell;
}

/** Sets the spell that a player who has just died is offered; 0 takes the offer back.
 * @param {Unit} player @param {number} id */
export function offerLifeline(player, id) {
  if (!isPlayer(player)) return;
  lifeline(player).spell = id;
  player.set(Field.selfResurrectSpell, content.spell(id)?.clientSpell ?? 0);
}

// A negative amount is health, with the mana in misc. Any other is a percentage of both.
effects.add(SpellEffect.SelfResurrect, ({ target, effect, amount }) => {
  if (!isPlayer(target) || isAlive(target)) return;
  reviveWith(target, amount < 0 ? { health: -amount, mana: effect.misc } : percentOfVitals(target, amount));
});

onMessage("CMSG_SELF_RES", ({ player }) => {
  const spell = content.spell(lifelineOf(player));
  if (spell && fate(player).stage === "fallen") castSpell(player, spell);
});

revived.add(({ unit }) => offerLifeline(unit, 0));
