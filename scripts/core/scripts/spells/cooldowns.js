// Players and their minions have cooldowns; another creature's script paces it. The client keeps its own count from
// the same data, and is told only of what it cannot know.
"use lean";
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Cast } from "./hooks.js" */

import { content, defineState, now } from "realmsmith/host";
import { CastFailure } from "realmsmith/protocol";
import { playerBehind } from "../units/masters.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { aurasOn, isRankOf } from "./aura.js";
import { auraRemoved } from "./aura-hooks.js";
import { castBegan, castCheck, castInterrupted, castReleased, castsWhere, WILLED } from "./hooks.js";
import { modifySpell, SpellMod } from "./spell-modifiers.js";
import { SpellTarget } from "./targeting.js";

/** A request that the client sent on time can arrive this much sooner after the one before. */
const JITTER = 150;

/** Times are on the calendar's clock, so they run while the character is away.
 * @typedef {{ spell: number, item: number, category: number, until: number, categoryUntil: number }} Cooldown */

export const cooldowns = defineState("cooldowns", {
  saved: true,
  initial: { running: /** @type {Cooldown[]} */ ([]) },
});
export const globalCooldown = defineState("globalCooldown", { initial: { until: 0 } });

/** An item can have its own terms for a spell.
 * @param {Spell} spell @param {number} item */
function termsOf(spell, item) {
  const use = item ? content.item(item)?.spells.find((other) => other.spell === spell.id) : null;
  return {
    category: use?.category || spell.category,
    own: use && use.cooldown >= 0 ? use.cooldown : spell.cooldown,
    shared: use && use.categoryCooldown >= 0 ? use.categoryCooldown : spell.categoryCooldown,
  };
}

/** @param {Unit} unit */
function stillRunning(unit) {
  const time = now();
  return cooldowns(unit).running.filter(({ until, categoryUntil }) => until > time || categoryUntil > time);
}

/** When a spell's own, category and global cooldowns are over.
 * @param {Unit} caster @param {Spell} spell @param {number} item The entry of the item that casts it. */
export function readyAt(caster, spell, item = 0) {
  const { id, category: own } = spell;
  const category = item ? termsOf(spell, item).category : own;
  const { running } = cooldowns(caster);
  let ready = spell.globalCooldownCategory ? globalCooldown(caster).until : 0;
  for (let i = 0, count = running.length; i < count; i++) {
    const cooldown = running[i];
    if (cooldown.spell === id) ready = Math.max(ready, cooldown.until);
    if (category && cooldown.category === category) ready = Math.max(ready, cooldown.categoryUntil);
  }
  return ready;
}

/** @param {Unit} caster @param {Spell} spell @param {number} item */
function record(caster, spell, item) {
  if (!item && spell.cooldown <= 0 && spell.categoryCooldown <= 0) return;
  const { category, own, shared } = termsOf(spell, item);
  if (own <= 0 && shared <= 0) return;
  const until = now() + (own && modifySpell(caster, spell, SpellMod.Cooldown, own));
  const categoryUntil = now() + (shared && modifySpell(caster, spell, SpellMod.Cooldown, shared));
  cooldowns(caster).running = [...stillRunning(caster), { spell: spell.id, item, category, until, categoryUntil }];
}

/** Starts a spell's cooldown without a cast, and tells the client.
 * @param {Unit} caster @param {Spell} spell @param {number} item */
export function startCooldown(caster, spell, item = 0) {
  record(caster, spell, item);
  playerBehind(caster)?.send("SMSG_COOLDOWN_EVENT", { spell: spell.clientSpell, caster });
}

/** Keeps an item's spell from being cast for at least a while. The caller tells the client.
 * @param {Unit} caster @param {Spell} spell @param {number} item @param {number} delay */
export function delayItemSpell(caster, spell, item, delay) {
  if (readyAt(caster, spell, item) >= now() + delay) return;
  const wait = { spell: spell.id, item, category: 0, until: now() + delay, categoryUntil: 0 };
  cooldowns(caster).running = [...stillRunning(caster), wait];
}

/** For what the client counts by itself, such as changing weapons in a fight.
 * @param {Unit} unit @param {number} duration */
export function startGlobalCooldown(unit, duration) {
  globalCooldown(unit).until = Math.max(globalCooldown(unit).until, now() + duration);
}

/** Makes spells ready again. Items keep their cooldowns.
 * @param {Unit} caster @param {(spell: Spell) => unknown} matches */
export function clearCooldowns(caster, matches) {
  cooldowns(caster).running = stillRunning(caster).filter((cooldown) => {
    const spell = content.spell(cooldown.spell);
    if (!spell || cooldown.item || !matches(spell)) return true;
    playerBehind(caster)?.send("SMSG_CLEAR_COOLDOWN", { spell: spell.clientSpell, caster });
    return false;
  });
}

/** As SMSG_INITIAL_SPELLS and SMSG_PET_SPELLS list them.
 * @param {Unit} unit */
export function describeCooldowns(unit) {
  return stillRunning(unit).map(({ spell, item, category, until, categoryUntil }) => ({
    spell: content.spell(spell)?.clientSpell,
    // The message has 16 bits for it, too few for a pack's item. The category still reaches that.
    item: item > 0xffff ? 0 : item,
    category,
    remaining: Math.max(0, until - now()),
    categoryRemaining: Math.max(0, categoryUntil - now()),
  }));
}

/** @param {Spell} spell */
function waitsForAura(spell) {
  return hasAttribute(spell, Attribute.CooldownAfterAura);
}

/** @param {Cast} cast */
function hasCooldowns(cast) {
  return cast.plan.byPlayer || playerBehind(cast.caster) !== null;
}

const AFTER_AURA = castsWhere(({ spell, triggered }) => !triggered && waitsForAura(spell));
const GLOBAL = castsWhere(({ spell }) => spell.globalCooldown !== 0);

// The cooldown of such as stealth has yet to start while the aura is still on its caster.
castCheck((cast) => {
  const held = !cast.begun && hasCooldowns(cast) && aurasOn(cast.caster).some((aura) => isRankOf(aura, cast.spell));
  return held ? CastFailure.DontReport : null;
}, AFTER_AURA);

castCheck((cast) => {
  if (cast.begun || !hasCooldowns(cast)) return null;
  return readyAt(cast.caster, cast.spell, cast.itemEntry) > now() + JITTER ? CastFailure.NotReady : null;
}, WILLED);

castBegan.add(GLOBAL, ({ cast }) => {
  if (!hasCooldowns(cast)) return;
  const { caster, spell } = cast;
  globalCooldown(caster).until = now() + modifySpell(caster, spell, SpellMod.GlobalCooldown, spell.globalCooldown);
});

castInterrupted.add(GLOBAL, ({ cast }) => {
  if (hasCooldowns(cast)) globalCooldown(cast.caster).until = 0;
});

castReleased.add(
  castsWhere(({ spell, triggered }) => !triggered && !waitsForAura(spell)),
  ({ cast }) => {
    if (hasCooldowns(cast)) record(cast.caster, cast.spell, cast.itemEntry);
  },
);

castReleased.add(AFTER_AURA, ({ cast }) => {
  const { caster, spell, itemEntry } = cast;
  const onCaster = spell.effects.some(({ aura, targetA }) => aura && targetA === SpellTarget.Caster);
  if (hasCooldowns(cast) && (itemEntry || !onCaster)) startCooldown(caster, spell, itemEntry);
});

auraRemoved.add(({ unit, aura }) => {
  const spell = aura.caster === unit && !aura.passive && playerBehind(unit) ? content.spell(aura.spell) : null;
  if (spell && waitsForAura(spell)) startCooldown(unit, spell);
});
