// How the sweep gets to a creature or an object, and sets off a spell, a script or an event.
import { content } from "realmsmith/host";
import { Field, GameObjectType, NpcFlags, SpellEffect, TargetFlags } from "realmsmith/protocol";
import { causesOf, chainsTo } from "../../coverage/causes.js";
import { findNearest } from "../../lib/nearby.js";
import { maskHas } from "../../lib/numbers.js";
import { SECOND } from "../../lib/time.js";
import { keysOfLock } from "../../objects/locks.js";
import { factsOf } from "../../spells/facts.js";
import { isEscorted } from "../escorts.js";
import { cast, kill, operate, pickOption, turnOn, useItem } from "./actions.test.js";
import { Impossible, Unprepared } from "./stage.test.js";

const SIGHT = 150;
/** The faction template that is hostile to all players. */
const MONSTER = 14;
/** Of a creature that only sometimes does something as it dies. */
const MOST_KILLS = 500;
const ESCORT_SPEED = 60;
const LONGEST_ESCORT = 600 * SECOND;

/** What is being worked towards, so that nothing is asked for on the way to itself. */
const pending = new Set();
/** The game objects that have a lock. */
let locked;

/** Tries ways of doing something until the content allows one. Each is a function. */
export async function firstOf(goal, ways, lacking) {
  if (pending.has(goal)) throw new Impossible(lacking);
  pending.add(goal);
  let obstacle = null;
  try {
    for (const way of ways) {
      try {
        return await way();
      } catch (error) {
        if (!(error instanceof Impossible)) throw error;
        if (!obstacle || error instanceof Unprepared) obstacle = error;
      }
    }
  } finally {
    pending.delete(goal);
  }
  throw obstacle ?? new Impossible(lacking);
}

/** Lets time pass until something holds, and says what it is then. */
export async function within(hero, time, condition) {
  for (let left = time; left >= 0 && !condition(); left -= SECOND / 2) await hero.game.advance(SECOND / 2);
  return condition();
}

export function spawnsOf(kind, entry) {
  return content.find(kind === "creature" ? "spawnsOfCreature" : "spawnsOfGameObject", entry);
}

/** The ways to stand beside a creature or a game object of an entry: at its spawn, or wherever it can be called up. */
function* waysTo(hero, kind, entry) {
  const spawns = spawnsOf(kind, entry);
  const standing = spawns.slice(0, 20).filter(({ dormant }) => !dormant);
  if (standing.length > 0) yield () => hero.visit(hero.nearest(standing));
  const around = () => findNearest(hero.player, kind, entry, SIGHT);
  if (around()) yield () => hero.approach(around());
  const chains = [...chainsTo(kind, entry), ...spawns.flatMap(({ id }) => chainsTo("spawn", id))];
  const summoned = () =>
    hero.player.world.entities().find((e) => e.kind === kind && e.entry === entry && e.isAlive !== false);
  for (const chain of chains) yield async () => hero.approach(await bringAbout(hero, chain, summoned));
}

/** Goes to one of some creatures or game objects, and returns it. */
function reach(hero, { creatures = [], gameObjects = [] }, lacking) {
  function* ways() {
    for (const entry of creatures) yield* waysTo(hero, "creature", entry);
    for (const entry of gameObjects) yield* waysTo(hero, "gameObject", entry);
  }
  return firstOf(`reach ${creatures.join()} ${gameObjects.join()}`, ways(), lacking);
}

export const reachCreature = (hero, entry, lacking = "a target has no spawn") =>
  reach(hero, { creatures: [entry] }, lacking);
export const reachObject = (hero, entry, lacking = "a target has no spawn") =>
  reach(hero, { gameObjects: [entry] }, lacking);

/** Has the traps of a chain appear nearby, and those whom its scripts look for. */
function gatherBuddies(hero, chain) {
  const { player } = hero;
  const isNear = ({ map, position }) => map === player.world.map && player.distanceTo(position) < SIGHT;
  for (const { by, id } of chain.slice(1))
    if (by === "object") for (const trap of spawnsOf("gameObject", id).filter(isNear)) hero.callUp(trap);
  const steps = chain.flatMap(({ by, id }) => (by === "script" ? [...content.script(id).steps] : []));
  for (const { buddy, condition } of steps) {
    const entry = buddy.creature || content.condition(condition)?.creature;
    const spawns = entry ? spawnsOf("creature", entry) : spawnsOf("gameObject", buddy.gameObject);
    const near = spawns.find(isNear);
    if (near) hero.callUp(near);
  }
}

export async function useObject(hero, object) {
  const { quest } = content.gameObject(object.entry);
  if (quest) hero.beOn(quest);
  await operate(hero, object);
}

async function choose(hero, speaker, option) {
  const { npcFlags, condition } = option;
  if (speaker.kind === "creature" && npcFlags && !(speaker.get(Field.npcFlags) & npcFlags))
    throw new Impossible("nobody offers an option");
  if (!(await hero.arrange(condition, speaker))) throw new Impossible("an option's condition cannot hold");
}

/** Opens a page of gossip from the start of a conversation, and picks the options that lead on from there. */
export function converse(hero, menu, options = [], ready = () => {}) {
  const ways = causesOf("menu", menu).map(({ by, id, place }) => async () => {
    if (by === "option") return converse(hero, id, [content.gossipMenu(id).options[place], ...options], ready);
    const speaker = await (by === "talk" ? reachCreature : reachObject)(hero, id, "a speaker has no spawn");
    for (const option of options) await choose(hero, speaker, option);
    await hero.approach(speaker);
    ready();
    if (by === "talk" && !(speaker.get(Field.npcFlags) & (NpcFlags.Gossip | NpcFlags.QuestGiver)))
      throw new Impossible("a speaker does not talk");
    if (by === "talk") await hero.beWelcomeTo(speaker);
    await (by === "talk" ? hero.send("CMSG_GOSSIP_HELLO", { npc: speaker }) : useObject(hero, speaker));
    for (const option of options) await pickOption(hero, speaker, option);
  });
  return firstOf(`menu ${menu}`, ways, "no conversation leads to an option");
}

/** The game objects whose lock an item is a key to. */
function openedBy(key) {
  const locks = content.ids("lock").filter((lock) => keysOfLock(lock).some(({ item }) => item === key));
  locked ??= content
    .ids("gameObject")
    .map((id) => content.gameObject(id))
    .filter(({ lock }) => lock);
  return locked.filter(({ lock }) => locks.includes(lock)).map(({ id }) => id);
}

/** For a spell that takes a foe or a corpse and names none, a list of one creature that will do. */
function anyVictim(spell) {
  const { aim } = factsOf(spell);
  if (aim !== "enemy" && aim !== "dead") return [];
  const creature = content.ids("creature").find((id) => {
    const { faction, type, unitFlags } = content.creature(id);
    const fits = !spell.targetCreatureTypes || maskHas(spell.targetCreatureTypes, type);
    return fits && faction === MONSTER && !unitFlags && spawnsOf("creature", id).length > 0;
  });
  return [{ creature, dead: aim === "dead" }];
}

/** Gets what a spell needs, goes where it works, and returns what to aim it at. */
async function prepareCast(hero, spell, reachTarget, itemTargets = []) {
  for (const tool of spell.tools) await hero.obtain(tool, 1);
  for (const { item, count } of spell.reagents) await hero.obtain(item, count);
  if (reachTarget) return reachTarget();
  if (spell.focus) {
    const foci = content
      .find("gameObjectsOfType", GameObjectType.SpellFocus)
      .filter(({ focus }) => focus === spell.focus);
    await reach(hero, { gameObjects: foci.map(({ id }) => id) }, "a spell's focus has no spawn");
  }
  const listed = [itemTargets, spell.fixedTargets].find(({ length }) => length > 0) ?? anyVictim(spell);
  if (listed.length === 0) return null;
  const entries = (key) => listed.map((target) => target[key]).filter(Boolean);
  const target = await reach(
    hero,
    { creatures: entries("creature"), gameObjects: entries("gameObject") },
    "a spell's target has no spawn",
  );
  if (listed.find(({ creature }) => creature === target.entry)?.dead) await kill(hero, target);
  return target;
}

async function escort(hero, entry, isDone) {
  const creature = findNearest(hero.player, "creature", entry, SIGHT);
  if (!creature || !isEscorted(creature)) throw new Error("the escort has not set out");
  for (let time = 0; time < LONGEST_ESCORT && creature.isAlive && !isDone(); time += SECOND / 2) {
    creature.setSpeed("walk", ESCORT_SPEED);
    await hero.travel(creature.position, creature.world.map);
    await hero.game.advance(SECOND / 2);
  }
}

/** Starts a fight, and wounds the creature as far as an AI rule waits for. */
export async function pickFight(hero, creature, rule) {
  await turnOn(hero, creature);
  await hero.send("CMSG_ATTACKSWING", { target: creature });
  await hero.game.until(() => creature.inCombat || !creature.isAlive);
  await hero.send("CMSG_ATTACKSTOP");
  if (rule.event === "health" && creature.isAlive)
    creature.damage(Math.max(0, creature.health - (creature.maxHealth * rule.percent.max) / 100 + 1), hero.player);
}

/** What sets off an AI rule, by its event. A fight sets off the rest. */
const PROVOCATIONS = {
  death: kill,
  spawned: () => {},
  idleTimer: () => {},
  sees: () => {},
  async emotedAt(hero, creature, rule) {
    await hero.arrange(rule.condition, creature);
    await hero.send("CMSG_TEXT_EMOTE", { textEmote: rule.emote, target: creature });
  },
};

/** How a character starts a chain, by its first cause. `ready` is called on the spot, just before. */
const STARTS = {
  async trigger({ hero, id }) {
    const { position, map, destination } = content.areaTrigger(id);
    await hero.travel(position, map);
    await hero.send("CMSG_AREATRIGGER", { trigger: id });
    // A dungeon takes a moment to admit it.
    if (destination.length > 0) await within(hero, SECOND, () => hero.isOn(destination[0].map));
  },
  escort: ({ hero, id, isDone }) => escort(hero, id, isDone),
  accept: ({ hero, id, ready }) =>
    (hero.player.questStatus(id) === "none" ? hero.takeQuest(content.quest(id)) : null)?.then(ready),
  reward: ({ hero, id, ready }) => hero.play(content.quest(id)).then(ready),
  greeting: ({ hero, id, ready }) => converse(hero, id, [], ready),
  option: ({ hero, id, place, ready }) => converse(hero, id, [content.gossipMenu(id).options[place]], ready),
  async object({ hero, id, ready }) {
    const object = await reachObject(hero, id);
    ready();
    await useObject(hero, object);
  },
  async spawn({ hero, id, ready }) {
    const object = await hero.visit(content.spawn(id));
    ready();
    await useObject(hero, object);
  },
  async item({ hero, id, place, ready, reachTarget }) {
    const item = content.item(id);
    const spell = content.spell(item.spells[place].spell);
    await hero.obtain(id, 1);
    if (item.requiredSkill) hero.master(item.requiredSkill);
    const isKey = !spell.fixedTargets.length && spell.effects.some(({ type }) => type === SpellEffect.OpenLockItem);
    const reachLock = () => reach(hero, { gameObjects: openedBy(id) }, "a key's lock has no spawn");
    const target = await prepareCast(hero, spell, reachTarget ?? (isKey ? reachLock : null), item.targets);
    ready();
    await useItem(hero, id, place, target, spell.targetFlags & TargetFlags.Destination ? hero.player.position : null);
  },
  async ability({ hero, id, ready, reachTarget }) {
    const { spell, skill } = content.ability(id);
    const target = await prepareCast(hero, content.spell(spell), reachTarget);
    hero.learn(spell, skill);
    ready();
    await cast(hero, spell, target);
  },
  async death({ hero, id, ready }) {
    const creature = await reachCreature(hero, id);
    ready();
    await kill(hero, creature);
  },
  async ai({ hero, id, place, ready, isDone }) {
    const rule = content.creature(id).ai[place];
    if (rule.event === "hitBySpell") return castOn(hero, rule.spell, () => reachCreature(hero, id), isDone);
    const provoke = PROVOCATIONS[rule.event] ?? pickFight;
    const tries = rule.event === "death" && rule.chance < 100 ? MOST_KILLS : 1;
    for (let left = tries; left > 0 && !isDone(); left--) {
      const creature = await reachCreature(hero, id);
      ready();
      await provoke(hero, creature, rule);
    }
  },
  patrol: ({ hero, id }) => reachCreature(hero, id),
  combat: async ({ hero, id }) => pickFight(hero, await reachCreature(hero, id), {}),
};

/** How long a chain can take once it has started. */
function lengthOf(chain) {
  const times = chain.map(({ by, id }) => {
    if (by === "script") return content.script(id).steps.at(-1).delay;
    if (by === "spell") return Math.min(Math.max(0, content.spell(id).duration), 60 * SECOND);
    return by === "ai" || by === "patrol" || by === "combat" ? 120 * SECOND : 0;
  });
  return times.reduce((sum, time) => sum + time, 3 * SECOND);
}

/** Starts a chain and waits for its outcome, which it returns. */
export async function bringAbout(hero, chain, isDone, reachTarget = null) {
  const [first] = chain;
  await STARTS[first.by]({ ...first, hero, isDone, reachTarget, ready: () => gatherBuddies(hero, chain) });
  const outcome = await within(hero, lengthOf(chain), isDone);
  hero.noteSummons();
  if (!outcome) throw new Error(`nothing came of ${chain.map(({ by, id }) => `${by} ${id}`).join(", ")}`);
  return outcome;
}

/** Casts a spell on something, from an item or as an ability. */
export function castOn(hero, spell, reachTarget, isDone) {
  const chains = chainsTo("spell", spell, [{ by: "spell", id: spell }]).filter(
    ([{ by }]) => by === "item" || by === "ability",
  );
  return firstOf(
    `cast ${spell}`,
    chains.map((chain) => () => bringAbout(hero, chain, isDone, reachTarget)),
    "no player can cast a spell",
  );
}
