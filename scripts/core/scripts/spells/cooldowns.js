// Only players have cooldowns: a creature's script paces it. The client keeps its own count from the same data.
/** @import { Player } from "realmsmith/host" */
/** @import { Cast } from "./hooks.js" */

import { content, defineState, now } from "realmsmith/host";
import { CastFailure } from "realmsmith/protocol";
import { isPlayer } from "../units/kinds.js";
import { castBegan, castCheck, castInterrupted, castReleased } from "./hooks.js";
import { modifySpell, SpellMod } from "./spell-modifiers.js";

/** A request that the client sent on time can arrive this much sooner after the one before. */
const JITTER = 150;

/** Times are on the calendar's clock, so they run while the character is away.
 * @typedef {{ spell: number, item: number, category: number, until: number, categoryUntil: number }} Cooldown */

const cooldowns = defineState("cooldowns", { saved: true, initial: { running: /** @type {Cooldown[]} */ ([]) } });
const globalCooldown = defineState("globalCooldown", { initial: { until: 0 } });

/** An item can have its own terms for a spell.
 * @param {Cast} cast */
function termsOf({ spell, item }) {
  const use = item && content.item(item.entry)?.spells.find((other) => other.spell === spell.id);
  return {
    category: use?.category || spell.category,
    own: use && use.cooldown >= 0 ? use.cooldown : spell.cooldown,
    shared: use && use.categoryCooldown >= 0 ? use.categoryCooldown : spell.categoryCooldown,
  };
}

/** @param {Player} player */
function stillRunning(player) {
  return cooldowns(player).running.filter(({ until, categoryUntil }) => Math.max(until, categoryUntil) > now());
}

/** @param {Cast} cast */
function readyAt(cast) {
  const { caster, spell } = cast;
  const { category } = termsOf(cast);
  let ready = spell.globalCooldownCategory ? globalCooldown(caster).until : 0;
  for (const cooldown of cooldowns(caster).running) {
    if (cooldown.spell === spell.id) ready = Math.max(ready, cooldown.until);
    if (category && cooldown.category === category) ready = Math.max(ready, cooldown.categoryUntil);
  }
  return ready;
}

/** As SMSG_INITIAL_SPELLS lists them.
 * @param {Player} player */
export function describeCooldowns(player) {
  return stillRunning(player).map(({ spell, item, category, until, categoryUntil }) => ({
    spell: content.spell(spell)?.clientSpell,
    // The message has 16 bits for it, too few for a pack's item. The category still reaches that.
    item: item > 0xffff ? 0 : item,
    category,
    remaining: Math.max(0, until - now()),
    categoryRemaining: Math.max(0, categoryUntil - now()),
  }));
}

castCheck((cast) => {
  if (cast.triggered || cast.begun || !isPlayer(cast.caster)) return null;
  return readyAt(cast) > now() + JITTER ? CastFailure.NotReady : null;
});

castBegan.add(({ cast: { caster, spell } }) => {
  if (isPlayer(caster) && spell.globalCooldown > 0)
    globalCooldown(caster).until = now() + modifySpell(caster, spell, SpellMod.GlobalCooldown, spell.globalCooldown);
});

castInterrupted.add(({ cast: { caster, spell } }) => {
  if (isPlayer(caster) && spell.globalCooldown > 0) globalCooldown(caster).until = 0;
});

castReleased.add(({ cast }) => {
  const { caster, spell, item } = cast;
  if (cast.triggered || !isPlayer(caster)) return;
  const { category, own, shared } = termsOf(cast);
  if (own <= 0 && shared <= 0) return;
  const started = {
    spell: spell.id,
    item: item?.entry ?? 0,
    category,
    until: now() + (own && modifySpell(caster, spell, SpellMod.Cooldown, own)),
    categoryUntil: now() + (shared && modifySpell(caster, spell, SpellMod.Cooldown, shared)),
  };
  cooldowns(caster).running = [...stillRunning(caster), started];
});
