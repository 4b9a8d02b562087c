// Attacking and casting, and the casts and auras that units show.
/** @import { Spell } from "./content.js" */
/** @import { Entity } from "./entity.js" */
import { on, send } from "../net/connection.js";
import { Field, SpellEffect, TargetFlags } from "../net/world_gen.js";
import { distance } from "./geometry.js";
import { complain } from "./notices.js";
import { isAttackable } from "./relations.js";
import { face, halt, walkTo } from "./walker.js";
import { find, select, when, world } from "./world.js";

/** The client's numbers for the targets of an effect that need an enemy to be named, and those that take a friend. */
const AT_ENEMY = [6, 53];
const AT_FRIEND = [21, 25, 35, 37, 45, 57];
const MELEE_DISTANCE = 3;
const SEARCH_RADIUS = 45;
const AURA_SLOTS = 48;
const HELPFUL_SLOTS = 32;

export const combat = {
  /** Whom the character is swinging at. @type {bigint | null} */
  victim: null,
};

/** By slot, for the character alone. @type {number[]} */
let auraEnds = [];

when("cleared", () => {
  combat.victim = null;
  auraEnds = [];
});

/** The nearest enemy or, if that is the target already, the next. */
export function selectNextEnemy() {
  const { self, entities, target } = world;
  const enemies = [...entities.values()].filter((unit) => isAttackable(unit) && distance(self, unit) < SEARCH_RADIUS);
  enemies.sort((a, b) => distance(self, a) - distance(self, b));
  select(enemies[((target ? enemies.indexOf(target) : -1) + 1) % enemies.length] ?? null);
}

/** The target, which becomes the nearest enemy unless it is one. */
function enemy() {
  if (!world.target || !isAttackable(world.target)) selectNextEnemy();
  if (!world.target) complain("There is no enemy nearby.");
  return world.target;
}

/** Closes in, and swings until told otherwise. @param {Entity} victim */
export function attack(victim) {
  select(victim);
  walkTo(victim, MELEE_DISTANCE, () => {
    face(victim);
    send("CMSG_ATTACKSWING", { target: victim.guid });
  });
}

/** @param {Spell} spell */
export const isPlainAttack = (spell) => spell.effects.some(({ type }) => type === SpellEffect.Attack);
/** @param {Spell} spell */
export const needsEnemy = (spell) => spell.effects.some(({ targetA }) => AT_ENEMY.includes(targetA));

/** Picks what a spell is cast at, and turns to it. Null if there is nothing. @param {Spell} spell */
export function aim(spell) {
  const { self, target } = world;
  if (spell.castTime > 0) halt();
  if (spell.targetFlags & TargetFlags.Destination)
    return { flags: TargetFlags.Destination, destination: target ?? self };
  if (needsEnemy(spell)) {
    const victim = enemy();
    if (victim) face(victim);
    return victim && { flags: TargetFlags.Unit, unit: victim.guid };
  }
  const takesFriend = spell.effects.some(({ targetA }) => AT_FRIEND.includes(targetA));
  if (!takesFriend && !(spell.targetFlags & (TargetFlags.UnitCorpse | TargetFlags.Corpse))) return {};
  const takesAnyone = spell.effects.some(({ targetA }) => targetA === 25);
  return { flags: TargetFlags.Unit, unit: (target && (takesAnyone || !isAttackable(target)) ? target : self).guid };
}

/** @param {Spell} spell */
export function cast(spell) {
  if (isPlainAttack(spell)) {
    if (combat.victim && combat.victim === world.target?.guid) return send("CMSG_ATTACKSTOP");
    const victim = enemy();
    return victim ? attack(victim) : undefined;
  }
  const targets = aim(spell);
  if (!targets) return;
  send("CMSG_CAST_SPELL", { spell: spell.id, targets });
  if (spell.meleeRange && needsEnemy(spell)) send("CMSG_ATTACKSWING", { target: world.target?.guid });
}

/** @returns {boolean} Whether there was a cast to cancel. */
export function cancelCast() {
  const current = castOf(world.self);
  if (current) send(current.channelled ? "CMSG_CANCEL_CHANNELLING" : "CMSG_CANCEL_CAST", { spell: current.spell });
  return current !== null;
}

/** @param {Entity} unit */
export const castOf = ({ cast }) => (cast && cast.end > performance.now() ? cast : null);

/** @param {Entity} unit */
export function aurasOn(unit) {
  return Array.from({ length: AURA_SLOTS }, (_, slot) => ({
    spell: unit.get(Field.auras, slot),
    harmful: slot >= HELPFUL_SLOTS,
    stacks: unit.byte(Field.auraStacks, slot) + 1,
    left: unit === world.self ? (auraEnds[slot] ?? 0) - performance.now() : 0,
  })).filter(({ spell }) => spell !== 0);
}

/** @param {Entity | null} unit @param {number} spell @param {number} duration @param {boolean} channelled */
function showCast(unit, spell, duration, channelled) {
  const start = performance.now();
  if (unit && duration > 0) unit.cast = { spell, start, end: start + duration, channelled };
}

on("SMSG_SPELL_START", ({ caster, spell, castTime }) => showCast(find(caster), spell, castTime, false));
on("MSG_CHANNEL_START", ({ spell, duration }) => showCast(world.self, spell, duration, true));

on(["SMSG_SPELL_GO", "SMSG_SPELL_FAILURE", "SMSG_SPELL_FAILED_OTHER"], ({ caster, spell }) => {
  const unit = find(caster);
  if (unit?.cast?.spell === spell && !unit.cast.channelled) unit.cast = null;
});

on("MSG_CHANNEL_UPDATE", ({ remaining }) => {
  if (world.self.cast?.channelled) world.self.cast.end = performance.now() + remaining;
});

on("SMSG_SPELL_DELAYED", ({ caster, delay }) => {
  const delayed = find(caster)?.cast;
  if (delayed) Object.assign(delayed, { start: delayed.start + delay, end: delayed.end + delay });
});

on("SMSG_UPDATE_AURA_DURATION", ({ slot, remaining }) => {
  auraEnds[slot] = performance.now() + remaining;
});

on("SMSG_ATTACKSTART", ({ attacker, victim }) => {
  if (attacker === world.self.guid) combat.victim = victim;
});

on("SMSG_ATTACKSTOP", ({ attacker }) => {
  if (attacker === world.self.guid) combat.victim = null;
});

on("SMSG_CANCEL_COMBAT", () => {
  combat.victim = null;
});

// Seen from above, nobody should have to mind which way the character looks.
on("SMSG_ATTACKSWING_BADFACING", () => face(find(combat.victim) ?? world.self));

on("SMSG_ATTACKERSTATEUPDATE", (swing) => {
  const [attacker, victim] = [find(swing.attacker), find(swing.victim)];
  if (attacker) attacker.swungAt = performance.now();
  if (victim === world.self && !world.target) select(attacker);
});
