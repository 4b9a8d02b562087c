// What scripts of single creatures hear. Cancelling one of these stops other scripts and the
// creature's `ai` rules for it, never the rules.
/** @import { AIRule, Spell } from "realmsmith/content" */
/** @import { Creature, Entity, Hook, Key, Player, Unit } from "realmsmith/host" */
import { defineState, hook } from "realmsmith/host";

/** @typedef {{ text: string, id: string, icon?: number }} GossipOption */
/** @typedef {{ self: Creature, amount: number, school: number, spell: Spell | null }} Blow */
/** @typedef {Blow & { attacker: Unit | null }} BlowTaken */
/** @typedef {{ self: Creature, player: Player }} Talk */
/** @typedef {{ self: Creature, rule: AIRule, invoker: Unit | null }} RuleDue */

export const creatureEvents = {
  /** It has appeared.
   * @type {Hook<{ self: Creature }>} */
  onSpawn: hook("creature.onSpawn"),
  /** A fight has begun.
   * @type {Hook<{ self: Creature, target: Unit }>} */
  onAggro: hook("creature.onAggro"),
  /** It is about to hurt `target`. Change `amount`, or cancel to make it 0.
   * @type {Hook<Blow & { target: Unit }>} */
  onDealDamage: hook("creature.onDealDamage"),
  /** It is about to be hurt. Change `amount`, or cancel to make it 0.
   * @type {Hook<BlowTaken>} */
  onTakeDamage: hook("creature.onTakeDamage"),
  /** It has been hurt, and lives.
   * @type {Hook<BlowTaken>} */
  onDamaged: hook("creature.onDamaged"),
  /** A spell has hit it.
   * @type {Hook<{ self: Creature, caster: Unit, spell: Spell }>} */
  onHitBySpell: hook("creature.onHitBySpell"),
  /** It has killed `victim`.
   * @type {Hook<{ self: Creature, victim: Unit }>} */
  onKill: hook("creature.onKill"),
  /** It has died.
   * @type {Hook<{ self: Creature, killer: Unit | null }>} */
  onDeath: hook("creature.onDeath"),
  /** It has given up its fight and is running back.
   * @type {Hook<{ self: Creature }>} */
  onEvade: hook("creature.onEvade"),
  /** A rule of its `ai` is about to run its actions. Cancel to pass it over this time.
   * @type {Hook<RuleDue>} */
  onRule: hook("creature.onRule"),
  /** It is about to cast a spell of its `spell_list`. Cancel to pass it over this time.
   * @type {Hook<{ self: Creature, spell: Spell, target: Unit }>} */
  onListedSpell: hook("creature.onListedSpell"),
  /** A player talks to it. Add to `options`, change `npcText`, or cancel to show no window.
   * @type {Hook<Talk & { npcText: number, options: GossipOption[] }>} */
  onGossip: hook("creature.onGossip"),
  /** A player chose the option with this `id`.
   * @type {Hook<Talk & { id: string }>} */
  onGossipSelect: hook("creature.onGossipSelect"),
};

const script = defineState("scriptKeys", { initial: { keys: /** @type {Key[] | null} */ (null) } });

/** @param {number} spawnId */
export function spawnKey(spawnId) {
  return `spawn ${spawnId}`;
}

/** The keys of the scripts for a creature or a game object: its spawn and its entry.
 * @param {Entity} entity */
export function scriptKeys(entity) {
  const state = script(entity);
  state.keys ??= entity.spawnId ? [spawnKey(entity.spawnId), entity.entry] : [entity.entry];
  return state.keys;
}

/** Whether any of some events would reach a handler for an entity.
 * @param {Entity} entity @param {Hook<any>[]} events */
export function isScripted(entity, events) {
  return events.some((event) => event.only(scriptKeys(entity)));
}
