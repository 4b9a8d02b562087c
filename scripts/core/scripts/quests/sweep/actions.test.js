// What the sweep's characters do, each by the messages that a client sends.
import { content } from "realmsmith/host";
import { Field, GameObjectType, InventoryResult, SpellEffect, TargetFlags } from "realmsmith/protocol";
import { wornItems } from "../../items/slots.js";
import { maskAllows } from "../../lib/numbers.js";
import { keysOfObject, LockMethod, opensByHand } from "../../objects/locks.js";
import { cooldowns, globalCooldown } from "../../spells/cooldowns.js";
import { castResult, findItem, last, nameIn } from "../../testing.test.js";
import { canAttack } from "../../units/reaction.js";
import { Impossible, Miscast } from "./stage.test.js";

const DEATH_TOUCH = 5;
/** By the method of a lock, the spell that opens it and the skill that this takes. */
const OPENERS = {
  [LockMethod.Lockpicking]: [1804, 633],
  [LockMethod.Herbalism]: [2366, 182],
  [LockMethod.Mining]: [2575, 186],
  5: [3365],
  6: [6233],
  10: [6247],
  12: [6477],
  13: [6478],
  14: [6603],
  17: [21651],
};

function aimAt(target) {
  if (!target) return { flags: 0 };
  if (target.kind === "gameObject") return { flags: TargetFlags.GameObject, gameObject: target };
  if (!target.kind) return { flags: TargetFlags.Item, item: target };
  return { flags: TargetFlags.Unit, unit: target };
}

async function request(hero, what, name, fields) {
  cooldowns(hero.player).running = [];
  globalCooldown(hero.player).until = 0;
  hero.client.clear();
  await hero.send(name, fields);
  const refusal = last(hero.client, "SMSG_INVENTORY_CHANGE_FAILURE")?.result;
  const result = castResult(hero.client) ?? (refusal ? nameIn(InventoryResult, refusal) : "Success");
  if (result !== "Success") throw new Error(`${what}: ${result}`);
}

export function cast(hero, spell, target) {
  return request(hero, `casting ${spell}`, "CMSG_CAST_SPELL", { spell, targets: aimAt(target) });
}

export async function wear(hero, entry) {
  const item = findItem(hero.client, entry);
  if (!wornItems(hero.player).some((worn) => worn.entry === entry))
    await hero.send("CMSG_AUTOEQUIP_ITEM", { bag: item.bag, slot: item.slot });
}

export async function useItem(hero, entry, spellIndex, target, destination) {
  const { classes } = content.item(entry);
  if (!maskAllows(classes, hero.player.class)) throw new Miscast(classes);
  if (content.item(entry).inventoryType) await wear(hero, entry);
  const { bag, slot } = findItem(hero.client, entry);
  const targets = destination ? { flags: TargetFlags.Destination, destination } : aimAt(target);
  await request(hero, `using item ${entry}`, "CMSG_USE_ITEM", { bag, slot, spellIndex, targets });
}

/** Goes to war with a creature's faction if that is what it takes. */
export async function turnOn(hero, creature) {
  if (!creature.isAlive) throw new Error(`creature ${creature.entry} is dead already`);
  const index = content.faction(content.factionTemplate(creature.faction)?.faction ?? 0)?.reputationIndex ?? -1;
  if (index >= 0 && !canAttack(hero.player, creature)) {
    await hero.send("CMSG_SET_SELECTION", { target: creature });
    await hero.send("CMSG_SET_FACTION_ATWAR", { index, flags: 2 });
  }
  if (!canAttack(hero.player, creature)) await hero.antagonise(creature);
  if (!canAttack(hero.player, creature)) throw new Impossible("a target cannot be attacked");
}

export async function kill(hero, creature) {
  await turnOn(hero, creature);
  if (content.spell(DEATH_TOUCH)) {
    hero.learn(DEATH_TOUCH);
    await hero.send("CMSG_CAST_SPELL", { spell: DEATH_TOUCH, targets: aimAt(creature) });
  }
  if (!creature.isAlive) return;
  creature.health = 1;
  await hero.send("CMSG_ATTACKSWING", { target: creature });
  await hero.game.until(() => !creature.isAlive);
}

/** Takes an item from the loot window that has just opened, and closes it. */
export async function take(hero, item, source) {
  const offered = last(hero.client, "SMSG_LOOT_RESPONSE")?.items ?? [];
  for (const { slot } of offered.filter((drop) => drop.item === item))
    await hero.send("CMSG_AUTOSTORE_LOOT_ITEM", { slot });
  hero.client.clear();
  await hero.send("CMSG_LOOT_RELEASE", { source });
}

/** Uses a game object, opening its lock by hand, with a spell or with a key. */
export async function operate(hero, object) {
  const keys = opensByHand(hero.player, object) ? [] : keysOfObject(object);
  const method = keys.find((key) => key.method in OPENERS)?.method;
  const key = keys.find(({ item }) => item)?.item;
  if (method) {
    hero.learn(...OPENERS[method]);
    hero.lend(...content.spell(OPENERS[method][0]).tools);
    return cast(hero, OPENERS[method][0], object);
  }
  if (keys.length > 0 && !key) throw new Impossible("no key opens a lock");
  if (key) {
    await hero.obtain(key, 1);
    await hero.approach(object);
  }
  const opens = ({ spell }) =>
    content.spell(spell).effects.some(({ type }) => type === SpellEffect.OpenLock || type === SpellEffect.OpenLockItem);
  const spellIndex = key ? content.item(key).spells.findIndex(opens) : -1;
  if (spellIndex >= 0) return useItem(hero, key, spellIndex, object);
  if (object.get(Field.gameObjectType) === GameObjectType.Trap) return hero.game.advance(3000);
  await hero.send("CMSG_GAMEOBJ_USE", { guid: object });
}

/** Picks the lock of a box in the bags. */
export async function pickLock(hero, item) {
  const [spell, skill] = OPENERS[LockMethod.Lockpicking];
  hero.learn(spell, skill);
  hero.lend(...content.spell(spell).tools);
  await cast(hero, spell, item);
}

/** Picks the line of the open page that an option of a menu makes. */
export async function pickOption(hero, speaker, option) {
  const line = last(hero.client, "SMSG_GOSSIP_MESSAGE")?.options.find(({ text }) => text === option.text);
  if (!line) throw new Error(`the option "${option.text}" is not shown`);
  await hero.send("CMSG_GOSSIP_SELECT_OPTION", { npc: speaker, index: line.index });
}
