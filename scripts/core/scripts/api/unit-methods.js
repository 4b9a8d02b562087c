/** @import { Player, Ref, Unit } from "realmsmith/host" */
import { extend } from "realmsmith/host";
import { SpellSchool } from "realmsmith/protocol";
import { emote, speak, whisperTo } from "../chat/speech.js";
import { deliver, newHit } from "../combat/damage.js";
import { fight, inCombat } from "../combat/engagement.js";
import { heal } from "../combat/healing.js";
import { melee, startAttack } from "../combat/melee.js";
import { addThreat } from "../combat/threat.js";
import { pursue } from "../creatures/fighting.js";
import { mind } from "../creatures/mind.js";
import { row } from "../lib/rows.js";
import { addAura, aurasOn, isRankOf, removeAuras } from "../spells/aura.js";
import { castSpell } from "../spells/cast.js";
import { factsOf } from "../spells/facts.js";
import { isCreature, isPlayer } from "../units/kinds.js";
import { die, isAlive } from "../units/life.js";
import { isVulnerable } from "../units/reaction.js";
import { optionsOf } from "./options.js";

/** @param {number} amount */
function checkAmount(amount) {
  if (!(amount >= 0 && amount < Infinity)) throw new RangeError(`the amount must be a number from 0 up, not ${amount}`);
}

export class UnitMethods {
  /** False for a corpse, a ghost and a unit that has gone.
   * @this {Unit} @returns {boolean} */
  get isAlive() {
    return isAlive(this);
  }

  /** Whether it has any foe.
   * @this {Unit} @returns {boolean} */
  get inCombat() {
    return inCombat(this);
  }

  /** Its health, from 0 to 100.
   * @this {Unit} @returns {number} */
  get healthPercent() {
    return (100 * this.health) / this.maxHealth;
  }

  /** Whom it is attacking, or null.
   * @this {Unit} @returns {Unit | null} */
  get victim() {
    const { victim } = melee(this);
    return victim && isAlive(victim) ? victim : null;
  }

  /** Everyone that it is fighting, the greatest threat first.
   * @this {Unit} @returns {Unit[]} */
  get foes() {
    const living = fight(this).foes.filter(({ unit }) => isAlive(unit));
    return living.sort((a, b) => b.threat - a.threat).map(({ unit }) => unit);
  }

  /** Casts a spell, whether it knows it or not, and says whether the cast began. A `triggered` cast is instant and
   * free, and has no range.
   * @this {Unit} @param {Ref} spell @param {Unit | null} [target] @param {{ triggered?: boolean }} [options]
   * @returns {boolean} */
  cast(spell, target, options) {
    const found = row("spell", spell);
    const { triggered } = optionsOf("cast", options, ["triggered"]);
    const { unsupported } = factsOf(found);
    if (unsupported) throw new Error(`spell ${JSON.stringify(spell)} cannot be cast: the rules lack ${unsupported}`);
    return castSpell(this, found, { target, triggered }) === null;
  }

  /** Attacks a unit. A creature does so whatever their factions, and turns from any other victim.
   * @this {Unit} @param {Unit | null} target */
  attack(target) {
    if (!target || target === this || !isAlive(this) || !isVulnerable(this, target)) return;
    if (!isCreature(this)) return startAttack(this, target);
    addThreat(this, target, Math.max(0, ...fight(this).foes.map(({ threat }) => threat)));
    if (mind(this).mode === "fighting" && !mind(this).passive) pursue(this, target);
  }

  /** Takes health from it, past armour and bonuses but not shields. With an attacker it is a fight, and their kill.
   * @this {Unit} @param {number} amount @param {Unit | null} attacker */
  damage(amount, attacker = null) {
    checkAmount(amount);
    deliver(newHit("script", attacker, this, amount, SpellSchool.Physical));
  }

  /** Gives it health, if it is alive.
   * @this {Unit} @param {number} amount @param {Unit | null} healer */
  heal(amount, healer = null) {
    checkAmount(amount);
    heal({ healer, target: this, amount, spell: null, periodic: false });
  }

  /** Makes it die, with all that follows. Setting `health` to 0 does not.
   * @this {Unit} @param {Unit | null} killer */
  kill(killer = null) {
    die(this, killer);
  }

  /** Puts a spell's aura on it without a cast. A negative `duration` lasts until it is removed.
   * @this {Unit} @param {Ref} spell @param {{ caster?: Unit, duration?: number }} [options] */
  addAura(spell, options) {
    const { caster, duration } = optionsOf("addAura", options, ["caster", "duration"]);
    addAura(this, row("spell", spell), { caster, duration });
  }

  /** Takes off a spell's aura, of any rank and caster.
   * @this {Unit} @param {Ref} spell */
  removeAura(spell) {
    const found = row("spell", spell);
    removeAuras(this, "removed", (aura) => isRankOf(aura, found));
  }

  /** Whether it has a spell's aura, of any rank and caster.
   * @this {Unit} @param {Ref} spell @returns {boolean} */
  hasAura(spell) {
    const found = row("spell", spell);
    return aurasOn(this).some((aura) => isRankOf(aura, found));
  }

  /** Speaks to those within 25 yards. In a creature's text, $N stands for the name of `to`.
   * @this {Unit} @param {string} text @param {Unit | null} [to] */
  say(text, to) {
    speak(this, "say", text, { to });
  }

  /** Shouts to those within 300 yards.
   * @this {Unit} @param {string} text @param {Unit | null} [to] */
  yell(text, to) {
    speak(this, "yell", text, { to });
  }

  /** Speaks to one player alone.
   * @this {Unit} @param {string} text @param {Player} to */
  whisper(text, to) {
    if (!isPlayer(to)) throw new TypeError("whisper takes the text, and then the player to say it to");
    whisperTo(this, to, text);
  }

  /** Describes an action in words to those near. In a creature's text, %s stands for its name and $N for that of `to`.
   * @this {Unit} @param {string} text @param {Unit | null} [to] */
  narrate(text, to) {
    speak(this, "emote", text, { to });
  }

  /** Plays an animation from `Emote`.
   * @this {Unit} @param {number} animation */
  emote(animation) {
    if (typeof animation !== "number") throw new TypeError("emote takes a number from Emote; for words, use narrate");
    emote(this, animation);
  }
}

extend("unit", UnitMethods);
