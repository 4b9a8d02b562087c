// What in the content brings what about, read backwards: from a quest's event, a spell or a script to what a player does.
/** @import { AIAction, Rows, ScriptStep, Spell, Waypoint } from "realmsmith/content" */
import { content } from "realmsmith/host";
import { AuraType, GameObjectType, ItemSpellTrigger, SpellEffect } from "realmsmith/protocol";
import { scriptGap } from "../db-scripts/run.js";
import { row } from "../lib/rows.js";
import { isEscortQuest } from "../quests/escorts.js";
import { factsOf } from "../spells/facts.js";

/** A quest's event; a spell cast; a script run; an item made; a kill counted; a creature or an object called up; a
 * dormant spawn shown; a page of gossip opened; a standing raised; a trap sprung; a faction deceived; a creature set walking or turned by another's script.
 * @typedef {"event" | "spell" | "script" | "item" | "credit" | "creature" | "gameObject" | "spawn" | "menu"
 *   | "standing" | "trap" | "disguise" | "stir"} Outcome */
/** `id` is that of the row that `by` goes with. `place` is of a menu's option, an item's spell or an AI rule.
 * @typedef {{ by: "spell" | "script" | "trigger" | "escort" | "accept" | "reward" | "option" | "greeting" | "talk"
 *   | "object" | "spawn" | "item" | "ability" | "death" | "patrol" | "combat" | "ai", id: number, place?: number }} Cause */
/** The first cause, and the spells, scripts and traps from there to the outcome. @typedef {[Cause, ...Cause[]]} Chain */

const ROWS_AT_A_TIME = 2000;
const SUMMONS = [SpellEffect.Summon, SpellEffect.SummonWild, SpellEffect.SummonGuardian];
const CONJURINGS = [SpellEffect.TransDoor, SpellEffect.SummonObjectWild];
const TEACHINGS = [SpellEffect.LearnSpell, SpellEffect.LearnPetSpell];

/** @type {Map<string, Cause[]>} */
const causes = new Map();

/** @param {Outcome} outcome @param {number} id 0 is nothing. @param {Cause} cause */
function note(outcome, id, cause) {
  if (!id) return;
  const key = `${outcome} ${id}`;
  if (!causes.get(key)?.push(cause)) causes.set(key, [cause]);
}

/** @param {Spell} spell */
function noteSpell({ id, effects, fixedTargets }) {
  /** @type {Cause} */
  const cause = { by: "spell", id };
  for (const { type, aura, misc, item, script, triggerSpell } of effects) {
    note("script", script, cause);
    if (!TEACHINGS.includes(type)) note("spell", triggerSpell, cause);
    if (type === SpellEffect.QuestComplete) note("event", misc, cause);
    else if (type === SpellEffect.CreateItem) note("item", item, cause);
    else if (SUMMONS.includes(type)) note("creature", misc, cause);
    else if (CONJURINGS.includes(type)) note("gameObject", misc, cause);
    else if (aura === AuraType.ForceReaction) note("disguise", misc, cause);
    else if (type === SpellEffect.ActivateObject)
      for (const { gameObject } of fixedTargets) note("trap", gameObject, cause);
  }
}

/** @param {ScriptStep} step @param {Cause} cause */
function noteStep(step, cause) {
  const { command } = step;
  if (command === "questEvent") note("event", step.quest, cause);
  else if (command === "giveItem") note("item", step.item, cause);
  else if (command === "killCredit") note("credit", step.creature, cause);
  else if (command === "summon") note("creature", step.creature, cause);
  else if (command === "showObject") note("spawn", step.spawn, cause);
  else if (command === "setFaction" || command === "pauseWaypoints") note("stir", step.buddy.creature, cause);
  else if (command === "cast") for (const spell of step.spells) note("spell", spell, cause);
}

/** @param {AIAction} action @param {Cause} cause */
function noteAction({ type, quest, spell, creature }, cause) {
  if (type === "questEvent" || type === "partyQuestEvent") note("event", quest, cause);
  else if (type === "cast") note("spell", spell, cause);
  else if (type === "summon" || type === "transform") note("creature", creature, cause);
  else if (type === "killCredit" || type === "castCredit" || type === "castCreditAll") note("credit", creature, cause);
}

/** @param {readonly Waypoint[]} path @param {number} id Of the creature. */
function notePath(path, id) {
  for (let i = 0; i < path.length; i++) note("script", path[i].script, { by: "patrol", id });
}

/** @type {{ [K in keyof Rows]?: (found: Rows[K]) => void }} */
const READERS = {
  spell: noteSpell,
  script({ id, steps }) {
    for (const step of steps) noteStep(step, { by: "script", id });
  },
  areaTrigger: ({ id, quest }) => note("event", quest, { by: "trigger", id }),
  ability: ({ id, spell }) => note("spell", spell, { by: "ability", id }),
  quest(quest) {
    const { id } = quest;
    note("script", quest.startScript, { by: "accept", id });
    note("spell", quest.startSpell, { by: "accept", id });
    for (const { faction, value } of quest.rewardReputation)
      if (value > 0) note("standing", faction, { by: "reward", id });
    note("script", quest.rewardScript, { by: "reward", id });
    note("spell", quest.rewardCast || quest.rewardSpell, { by: "reward", id });
    for (const giver of quest.needsEvent ? quest.givers : [])
      if (isEscortQuest(quest, giver)) note("event", id, { by: "escort", id: giver });
  },
  gossipMenu({ id, greetings, options }) {
    for (const { script } of greetings) note("script", script, { by: "greeting", id });
    options.forEach(({ script, menu }, place) => {
      note("script", script, { by: "option", id, place });
      note("menu", menu, { by: "option", id, place });
    });
  },
  item({ id, spells }) {
    spells.forEach(({ spell, trigger }, place) => {
      if (trigger === ItemSpellTrigger.OnUse) note("spell", spell, { by: "item", id, place });
    });
  },
  gameObject({ id, script, eventScript, spell, gossipMenu, linkedTrap }) {
    for (const started of [script, eventScript]) note("script", started, { by: "object", id });
    note("spell", spell, { by: "object", id });
    note("menu", gossipMenu, { by: "object", id });
    note("trap", linkedTrap, { by: "object", id });
  },
  creature({ id, deathScript, gossipMenu, waypoints, escortPath, ai, spellList, killReputation }) {
    for (const { faction, value } of killReputation) if (value > 0) note("standing", faction, { by: "death", id });
    note("script", deathScript, { by: "death", id });
    note("menu", gossipMenu, { by: "talk", id });
    notePath(waypoints, id);
    notePath(escortPath, id);
    for (const { script } of spellList) note("script", script, { by: "combat", id });
    ai.forEach(({ actions }, place) => {
      for (const action of actions) noteAction(action, { by: "ai", id, place });
    });
  },
  spawn(spawn) {
    if (spawn.gameObject) note("script", spawn.script, { by: "spawn", id: spawn.id });
    else notePath(spawn.waypoints, spawn.creature);
  },
};

/** Reads all the content, pausing now and then for a caller that has a budget to keep to. */
export function* readCauses() {
  if (causes.size > 0) return;
  for (const [name, read] of Object.entries(READERS)) {
    const kind = /** @type {keyof Rows} */ (name);
    const ids = content.ids(kind);
    for (let i = 0; i < ids.length; i++) {
      read(/** @type {never} */ (content[kind](ids[i])));
      if (i % ROWS_AT_A_TIME === 0) yield;
    }
  }
}

/** @param {Outcome} outcome @param {number} id */
export function causesOf(outcome, id) {
  if (causes.size === 0) Array.from(readCauses());
  return causes.get(`${outcome} ${id}`) ?? [];
}

/** Whether the rules can carry out a cause, and some conversation leads to it if it is in one.
 * @param {Cause} cause @param {Cause[]} onward What it leads to, which cannot also lead to it. @returns {boolean} */
function works(cause, onward) {
  const { by, id } = cause;
  if (onward.some((later) => later.by === by && later.id === id)) return false;
  if (by === "option" || by === "greeting")
    return causesOf("menu", id).some((earlier) => works(earlier, [cause, ...onward]));
  if (by === "spell") return !factsOf(row("spell", id)).unsupported;
  return by !== "script" || !scriptGap(id);
}

/** Whether a game object is a trap that no player can walk into.
 * @param {number} id */
function needsSpringing(id) {
  const { type, radius } = row("gameObject", id);
  return type === GameObjectType.Trap && radius === 0;
}

/** Every way in which something can come about in play.
 * @param {Outcome} outcome @param {number} id @param {Cause[]} onward @returns {Chain[]} */
export function chainsTo(outcome, id, onward = []) {
  return causesOf(outcome, id).flatMap((cause) => {
    if (!works(cause, onward)) return [];
    /** @type {Chain} */
    const chain = [cause, ...onward];
    if (cause.by === "object" && needsSpringing(cause.id)) return chainsTo("trap", cause.id, chain);
    return cause.by === "spell" || cause.by === "script" ? chainsTo(cause.by, cause.id, chain) : [chain];
  });
}
