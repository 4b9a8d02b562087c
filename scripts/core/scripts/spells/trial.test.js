// Sets the scene that a class spell needs, casts it through the wire, and says what came of it.

import { content } from "realmsmith/host";
import {
  Class,
  CreatureType,
  DispelType,
  Field,
  GameObjectFlags,
  GameObjectType,
  Power,
  SpellEffect,
  TargetFlags,
} from "realmsmith/protocol";
import { setLevel } from "../character/levels.js";
import { setSkill } from "../character/skills.js";
import { findFoe } from "../combat/engagement.js";
import { addThreat } from "../combat/threat.js";
import { mind } from "../creatures/mind.js";
import { RangedKind } from "../items/ammunition.js";
import { enchantmentsOf } from "../items/enchantments.js";
import { gear } from "../items/gear.js";
import { OWN, slotsFor } from "../items/slots.js";
import { maskAllows, maskHas } from "../lib/numbers.js";
import { keysOfLock, LockMethod } from "../objects/locks.js";
import { summonObject } from "../objects/summoning.js";
import { formParty } from "../parties/testing.test.js";
import { commandedBy } from "../pets/minions.js";
import { hero, NOWHERE, sandbag } from "../pets/testing.test.js";
import { castResult, fillPower, startCast } from "../testing.test.js";
import { AuraState, setAuraState } from "../units/aura-states.js";
import { Controls } from "../units/fields.js";
import { isUnit } from "../units/kinds.js";
import { removeEntity } from "../units/removal.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { aurasOn, removeAuras } from "./aura.js";
import { formOf } from "./auras/shapeshift.js";
import { forgetSpell } from "./book.js";
import { classSpells } from "./class-spells.js";
import { clearCooldowns, startCooldown } from "./cooldowns.js";
import { factsOf, firstRank } from "./facts.js";
import { SpellTarget } from "./targeting.js";

const [STEALTH, PROWL, SINISTER_STRIKE, CLAW, TAME, SUMMON_IMP, SUMMON_VOIDWALKER] = [
  1784, 5215, 1752, 1082, 13481, 688, 697,
];
/** The spell of each form. */
const FORM_SPELLS = { 1: 768, 5: 5487, 8: 9634, 17: 2457, 18: 71, 19: 2458, 28: 15473, 30: STEALTH, 31: 24858 };
/** What a spell's target or caster must have on it, by the spell's first rank. */
const NEEDED_AURAS = { 18562: 774, 17962: 348, 20271: 20154 };
/** Something for each kind of dispel to take off: from a friend, by DispelType, and from an enemy. */
const AILMENTS = { 1: 589, 2: 702, 3: 2944, 4: 1978 };
const FROST_NOVA = 122;
/** What Cold Snap and Preparation make ready again. */
const READIED = { 12472: FROST_NOVA, 14185: 2983 };
const ENEMY_BUFF = 1243;
const ENEMY_CAST = 133;
const [ARROWS, BULLETS] = [2512, 2516];
const CANNIBALIZE = 20577;
const RITUAL_OF_SUMMONING = 698;
const DETECT_TRAPS = 2836;
const LOCKPICKING = 633;
const OPENABLE = [
  GameObjectType.Door,
  GameObjectType.Button,
  GameObjectType.Chest,
  GameObjectType.Goober,
  GameObjectType.Trap,
];
const NEUTRAL_FACTION = 7;
const TRIES = 12;

/** Messages that only an effect sends, unlike those of the cast itself. */
const LOGS = [
  "SMSG_SPELLNONMELEEDAMAGELOG",
  "SMSG_SPELLHEALLOG",
  "SMSG_SPELLENERGIZELOG",
  "SMSG_SPELLLOGEXECUTE",
  "SMSG_SPELLINSTAKILLLOG",
  "SMSG_CLEAR_COOLDOWN",
  "SMSG_RESURRECT_REQUEST",
  "SMSG_LOOT_RESPONSE",
  "SMSG_LEARNED_SPELL",
  "SMSG_PET_SPELLS",
];

const found = new Map();

/** The first row of a kind that fits. */
function findRow(kind, name, fits) {
  if (!found.has(name))
    found.set(
      name,
      content.ids(kind).find((id) => fits(content[kind](id))),
    );
  return found.get(name);
}

function plainCreature(types) {
  const type = maskAllows(types, CreatureType.Humanoid) ? CreatureType.Humanoid : Math.log2(types & -types) + 1;
  return findRow("creature", `creature ${type}`, (it) => {
    if (it.type !== type || it.ai.length + it.spellList.length + it.mechanicImmunities + it.schoolImmunities)
      return false;
    if (type === CreatureType.Humanoid && !(it.mana.max > 0 && it.pickpocketLoot)) return false;
    return (
      !it.wanders &&
      it.waypoints.length === 0 &&
      it.unitFlags === 0 &&
      it.rank === 0 &&
      (type !== CreatureType.Beast || it.typeFlags & 1)
    );
  });
}

function wield(player, itemClass, subclasses) {
  const id = findRow("item", `item ${itemClass} ${subclasses}`, (it) => {
    return (
      it.class === itemClass && subclasses & (1 << it.subclass) && it.spells.length === 0 && slotsFor(it).length > 0
    );
  });
  const [slot] = slotsFor(content.item(id));
  const worn = player.itemAt(OWN, slot);
  player.exchange({ reason: "test", take: worn ? [{ item: worn }] : [], give: [{ item: id, slot }] });
}

async function equip(client, spell) {
  const { player } = client;
  for (const { item, count } of spell.reagents) player.giveItem(item, count);
  for (const tool of spell.tools) player.giveItem(tool);
  const { equippedItemClass: itemClass, equippedItemSubclasses: subclasses } = spell;
  if (itemClass < 0 || subclasses === 0 || gear(player).subclasses[itemClass] & subclasses) return;
  wield(player, itemClass, subclasses);
  const ammunition = subclasses & ((1 << RangedKind.Bow) | (1 << RangedKind.Crossbow)) ? ARROWS : BULLETS;
  player.giveItem(ammunition, TRIES);
  await client.send("CMSG_SET_AMMO", { item: ammunition });
}

export function takeForm(player, spell) {
  const optional = hasAttribute(spell, Attribute.FormOptional);
  const form = optional ? null : Object.keys(FORM_SPELLS).find((it) => maskHas(spell.forms, Number(it)));
  if (form && formOf(player) !== Number(form)) player.addAura(FORM_SPELLS[form]);
  if (hasAttribute(spell, Attribute.OnlyStealthed)) player.addAura(player.class === Class.Druid ? PROWL : STEALTH);
}

function has(spell, ...types) {
  return spell.effects.some(({ type }) => types.includes(type));
}

async function bringPet(game, client, spell) {
  const { player } = client;
  const reachesPet = spell.effects.some(({ targetA }) => targetA === SpellTarget.Pet);
  if (!reachesPet && !has(spell, SpellEffect.DismissPet, SpellEffect.SummonDeadPet, SpellEffect.FeedPet)) {
    if (!has(spell, SpellEffect.SummonPet) || player.class !== Class.Hunter) return;
  }
  if (player.class === Class.Hunter) {
    const beast = await sandbag(game, client, 3, plainCreature(1 << (CreatureType.Beast - 1)));
    player.cast(TAME, beast, { triggered: true });
  } else
    player.cast(spell.effects.some(({ misc }) => misc === Power.Mana) ? SUMMON_IMP : SUMMON_VOIDWALKER, null, {
      triggered: true,
    });
  const pet = await game.until(() => commandedBy(player));
  pet.health = Math.ceil(pet.maxHealth / 2);
  if (has(spell, SpellEffect.SummonDeadPet)) pet.kill();
  if (has(spell, SpellEffect.SummonPet))
    await client.rejoin().then(() => client.player.cast(2641, null, { triggered: true }));
}

async function bringFoe(game, client, spell, lively) {
  const foe = await sandbag(game, client, spell.minRange + 3, plainCreature(spell.targetCreatureTypes));
  foe.faction = NEUTRAL_FACTION;
  // Low enough for any charm, and to be hit.
  foe.level = Math.min(spell.maxTargetLevel || 10, 10);
  mind(foe).passive = !lively;
  if (hasAttribute(spell, Attribute.FromBehind)) foe.teleport({ ...foe.position, orientation: 0 });
  if (spell.targetAuraState === AuraState.LowHealth) foe.health = foe.maxHealth / 10;
  return foe;
}

async function bringFriend(game, client, spell) {
  const { aim } = factsOf(spell);
  const another =
    hasAttribute(spell, Attribute.ExcludesCaster) ||
    spell.effects.some(({ targetA }) => targetA === SpellTarget.PartyMember);
  if (aim !== "dead" && !(aim === "friend" && another) && spell.id !== RITUAL_OF_SUMMONING) return null;
  const friend = await game.join({ race: client.player.race, at: NOWHERE });
  setLevel(friend.player, client.player.level);
  await formParty(game, client, friend);
  await client.send("CMSG_SET_SELECTION", { target: friend.player });
  if (aim === "dead") friend.player.kill();
  return friend;
}

/** A door, a trap or the like whose lock yields to a spell, or null if the spell opens nothing. */
function bringObject(player, spell) {
  const method = spell.effects.find(({ type }) => type === SpellEffect.OpenLock)?.misc;
  if (!method) return null;
  const entry = findRow("gameObject", `object ${method}`, ({ lock, type, flags, radius }) => {
    // Such a trap would go off first.
    if (type === GameObjectType.Trap && radius > 0) return false;
    if (!OPENABLE.includes(type) || flags & (GameObjectFlags.NoInteract | GameObjectFlags.Locked)) return false;
    return keysOfLock(lock).some(
      (key, place) => key.method === method && (place === 0 || type === GameObjectType.Trap),
    );
  });
  setSkill(player, LOCKPICKING, { value: 300, max: 300 });
  if (!entry) return null;
  if (method === LockMethod.DisarmTrap) player.learnSpell(DETECT_TRAPS);
  const object = summonObject(player, entry, { ...player.position, y: player.y + 1 }, { owned: false });
  object.revealTo(player, true);
  return object;
}

/** What has to be true just before each try. */
function prime({ player }, spell, foe, target) {
  const needed = NEEDED_AURAS[firstRank(spell)];
  if (needed) (factsOf(content.spell(needed)).aim ? (target ?? player) : player).addAura(needed, { caster: player });
  if (hasAttribute(spell, Attribute.FinishingMove)) {
    const builder = player.class === Class.Druid ? CLAW : SINISTER_STRIKE;
    for (let tries = 0; tries < TRIES && !player.get(Field.controls, Controls.ComboPoints); tries++)
      player.cast(builder, foe, { triggered: true });
  }
  if (spell.casterAuraState) setAuraState(player, spell.casterAuraState, true);
  for (const { type, misc, triggerSpell } of spell.effects) {
    if (type === SpellEffect.LearnSpell) forgetSpell(player, triggerSpell);
    if (type === SpellEffect.Dispel && target === foe && misc === DispelType.Magic) foe.addAura(ENEMY_BUFF);
    else if (type === SpellEffect.Dispel && AILMENTS[misc]) (target ?? player).addAura(AILMENTS[misc], { caster: foe });
    if (type === SpellEffect.InterruptCast) foe.cast(ENEMY_CAST, player);
    if (type === SpellEffect.Threat || type === SpellEffect.Sanctuary) addThreat(foe, player, 5000);
  }
  if (has(spell, SpellEffect.DispelMechanic) && !target) player.addAura(FROST_NOVA, { caster: foe });
  player.removeAura(spell.id);
  takeForm(player, spell);
  clearCooldowns(player, () => true);
  if (spell.id in READIED) startCooldown(player, content.spell(READIED[spell.id]));
  fillPower(player);
  if (spell.powerType !== Power.Mana || spell.cost + spell.costPercent === 0) player.set(Field.power, 0, Power.Mana);
}

/** All that a spell can change, but not what changes anyway: health, power and being in a fight. */
function observe(clients, foe) {
  const { player } = clients[0];
  const near = player.world.entitiesNear(player, 60);
  const units = near.filter((entity) => isUnit(entity));
  return {
    logs: clients.flatMap((client) => LOGS.map((name) => client.received(name).length)),
    auras: units.map((unit) => aurasOn(unit).map(({ id }) => id)),
    entities: near.map(({ guid }) => guid).sort(),
    objects: near
      .filter(({ kind }) => kind === "gameObject")
      .map((it) => [it.get(Field.gameObjectState), it.get(Field.gameObjectFlags)]),
    place: [player.world.map, player.x, player.y],
    items: player.items().map((item) => [item.entry, enchantmentsOf(item)]),
    threat: foe.exists && (findFoe(foe, player)?.threat ?? 0),
    facing: foe.exists && !foe.inCombat && foe.orientation,
    combo: player.get(Field.controls, Controls.ComboPoints),
  };
}

function request(client, spell, foe, target) {
  if (target?.kind === "gameObject") {
    return client.send("CMSG_CAST_SPELL", {
      spell: spell.id,
      targets: { flags: TargetFlags.GameObject, gameObject: target },
    });
  }
  if (!(spell.targetFlags & TargetFlags.Destination)) return startCast(client, spell.id, target);
  const targets = { flags: TargetFlags.Destination, destination: { x: foe.x, y: foe.y + 1, z: foe.z } };
  return client.send("CMSG_CAST_SPELL", { spell: spell.id, targets });
}

/** Null once something that was observed has changed, and otherwise what went wrong. */
async function attempt(game, clients, spell, foe, target) {
  const [client] = clients;
  prime(client, spell, foe, target);
  await game.advance(target?.kind === "gameObject" ? 200 : 0);
  const before = JSON.stringify(observe(clients, foe));
  const results = client.received("SMSG_CAST_RESULT").length;
  await request(client, spell, foe, target);
  if (hasAttribute(spell, Attribute.NextSwing)) await client.send("CMSG_ATTACKSWING", { target: foe });
  await game.until(() => client.received("SMSG_CAST_RESULT").length > results);
  if (castResult(client) !== "Success") return castResult(client);
  for (let waited = 0; waited < 2000; waited += 250) {
    await game.advance(250);
    if (JSON.stringify(observe(clients, foe)) !== before) return null;
  }
  return "no effect";
}

export function firstRaceOf(classId) {
  return content.ids("race").find((race) => content.start(race * 100 + classId));
}

/** Has a new character of the highest level cast a spell. With `fightFor`, it and its foe then trade blows for so long.
 * Returns null, or else why nothing was seen to happen. */
export async function tryCasting(game, { spell, classId, race }, fightFor = 0) {
  const client = await hero(game, classId, 60, [spell.id], race || firstRaceOf(classId));
  await equip(client, spell);
  await bringPet(game, client, spell);
  const friend = await bringFriend(game, client, spell);
  const foe = await bringFoe(game, client, spell, fightFor > 0);
  const { aim } = factsOf(spell);
  const { world } = client.player;
  if (spell.id === CANNIBALIZE) foe.kill();
  const target = friend?.player ?? bringObject(client.player, spell) ?? (aim && aim !== "friend" ? foe : null);
  const clients = friend ? [client, friend] : [client];
  let trouble = "no effect";
  for (let tries = 0; tries < TRIES && trouble === "no effect"; tries++)
    trouble = await attempt(game, clients, spell, foe, target);
  if (fightFor > 0 && foe.exists) {
    foe.attack(client.player);
    await client.send("CMSG_ATTACKSWING", { target: foe });
    await game.advance(fightFor);
  }
  // Its auras end here, so that what scripts do then is tried too.
  for (const unit of [client.player, foe]) if (unit.exists) removeAuras(unit, "expired", (aura) => !aura.passive);
  for (const each of clients) await each.leave();
  for (const left of world.entitiesNear(NOWHERE, 100)) if (left.exists) removeEntity(left);
  return trouble;
}

/** The spells that the rules support, in one list for each class. */
export async function supportedByClass(game) {
  const all = classSpells();
  const lists = [];
  for (const id of Object.values(Class)) {
    // One class in a tick, to stay within a handler's time on a busy machine.
    await game.advance(0);
    lists.push(all.filter(({ classId, spell }) => classId === id && !factsOf(spell).unsupported));
  }
  return lists;
}
