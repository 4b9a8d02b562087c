// The fields that a creature takes from its template and its spawn.
/** @import { Creature as Template, Equipment, Look, Spawn } from "realmsmith/content" */
/** @import { Creature, Hook, Unit } from "realmsmith/host" */
import { content, hook } from "realmsmith/host";
import { Class, DynamicFlags, Field, ItemClass, NpcFlags, Power, UnitFlags } from "realmsmith/protocol";
import { chance, pick, roll } from "../lib/random.js";
import { questFlag } from "../quests/giver-flag.js";
import { addAura } from "../spells/aura.js";
import { bodyOf, setBody } from "../units/body.js";
import { Identity, Layer, Posture, Sheath } from "../units/fields.js";
import { Hand } from "../units/stats.js";
import { creatureEvents, scriptKeys } from "./events.js";
import { mind } from "./mind.js";
import { isCritter, spawnOf, templateOf } from "./template.js";

/** Flags that the rules set as things happen, whatever the template says. */
const RULED_FLAGS = UnitFlags.InCombat | UnitFlags.Stunned;
const RULED_DYNAMIC_FLAGS = DynamicFlags.Tapped | DynamicFlags.Lootable;
const SPIRIT_SERVICES = NpcFlags.SpiritHealer | NpcFlags.SpiritGuide;
/** As MaNGOS servers set it; without it the client shows no auras on the creature. */
const CREATURE_SHEATH_FLAGS = 0x10;
const BYTES_PER_WEAPON = 8;
/** The subclass of torches, tankards and the like. */
const MISCELLANEOUS_WEAPON = 14;
const OTHER_GENDER_CHANCE = 50;

/** A creature has what its template says, and what is particular to it goes on top. Stats are derived afterwards.
 * @type {Hook<{ creature: Creature }>} */
export const templateApplied = hook("creature.templateApplied");

/** @param {Creature} creature @param {number} field @param {number} flags @param {number} kept */
function setFlagsExcept(creature, field, flags, kept) {
  creature.set(field, ((creature.get(field) & kept) | (flags & ~kept)) >>> 0);
}

/** A creature keeps the display that it has for as long as its template allows it.
 * @param {Creature} creature @param {Template} template */
function chooseDisplay(creature, { displays }) {
  const current = creature.get(Field.nativeDisplay);
  if (current && displays.some((id) => id === current || content.display(id)?.otherGender === current)) return current;
  const display = pick(displays);
  const other = content.display(display)?.otherGender;
  return other && chance(OTHER_GENDER_CHANCE) ? other : display;
}

/** @param {Creature} creature */
export function ownEquipment(creature) {
  return spawnOf(creature)?.equipment[0] ?? templateOf(creature).equipment;
}

/** @param {Creature} creature @param {Equipment} equipment */
export function showEquipment(creature, { mainHand, offHand, ranged }) {
  [mainHand, offHand, ranged].forEach((held, hand) => {
    if (held.display === creature.get(Field.weaponDisplays, hand)) return;
    creature.set(Field.weaponDisplays, held.display, hand);
    [held.class, held.subclass, held.material, held.inventoryType, held.sheath].forEach((byte, offset) => {
      creature.set(Field.weaponInfo, held.display ? byte & 0xff : 0, hand * BYTES_PER_WEAPON + offset);
    });
  });
}

/** @param {Unit} unit */
export function shownRangedWeapon(unit) {
  const subclass = unit.get(Field.weaponInfo, Hand.Ranged * BYTES_PER_WEAPON + 1);
  return { display: unit.get(Field.weaponDisplays, Hand.Ranged), subclass };
}

/** Whether what it holds in its off hand is a weapon, and not a shield or a torch.
 * @param {Unit} unit */
export function holdsSecondWeapon(unit) {
  const info = Hand.Off * BYTES_PER_WEAPON;
  return (
    unit.get(Field.weaponInfo, info) === ItemClass.Weapon &&
    unit.get(Field.weaponInfo, info + 1) !== MISCELLANEOUS_WEAPON
  );
}

/** @param {Creature} creature @param {Template} template @param {Spawn | null} spawn */
function setIdentity(creature, template, spawn) {
  const { min, max } = template.level;
  if (creature.level < min || creature.level > max) creature.level = roll(min, max);
  setBody(creature, spawn?.display || chooseDisplay(creature, template), template.scale);
  creature.faction = template.faction;
  const manaless = template.class === Class.Rogue ? Power.Energy : Power.Rage;
  creature.set(Field.identity, template.class, Identity.Class);
  creature.set(Field.identity, bodyOf(creature.display).gender, Identity.Gender);
  creature.set(Field.identity, template.mana.max > 0 ? Power.Mana : manaless, Identity.PowerType);
  creature.set(Field.sheath, CREATURE_SHEATH_FLAGS, Sheath.Flags);
}

/** A creature whose script talks can be talked to.
 * @param {Creature} creature */
export function offerServices(creature) {
  const talks = scriptKeys(creature).some((key) => creatureEvents.onGossip.has(key));
  const services = templateOf(creature).npcFlags | (talks ? NpcFlags.Gossip : 0) | questFlag(creature.entry);
  creature.set(Field.npcFlags, mind(creature).mode === "dead" ? 0 : services);
}

/** Gives a creature, new or living, what its template says. Stats are derived afterwards.
 * @param {Creature} creature */
export function applyTemplate(creature) {
  const template = templateOf(creature);
  const spawn = spawnOf(creature);
  setIdentity(creature, template, spawn);
  showEquipment(creature, ownEquipment(creature));
  setFlagsExcept(creature, Field.unitFlags, template.unitFlags, RULED_FLAGS);
  setFlagsExcept(creature, Field.dynamicFlags, template.dynamicFlags, RULED_DYNAMIC_FLAGS);
  offerServices(creature);
  creature.setSpeed("walk", template.walkSpeed);
  if (template.traits.invisible) creature.layers = Layer.None;
  else creature.layers = template.npcFlags & SPIRIT_SERVICES ? Layer.Spirit : Layer.Living;
  mind(creature).passive = template.traits.passive || isCritter(creature);
  templateApplied.run({ creature });
}

/** Gives a creature the pose, mount and auras that it has when left in peace.
 * @param {Creature} creature */
export function applyLook(creature) {
  /** @type {Look} */
  const look = spawnOf(creature)?.look[0] ?? templateOf(creature).look;
  creature.set(Field.mountDisplay, look.mount);
  creature.set(Field.posture, look.standState, Posture.StandState);
  creature.set(Field.sheath, look.sheath, Sheath.State);
  creature.set(Field.emoteState, look.emote);
  for (const id of look.auras) {
    const spell = content.spell(id);
    if (spell) addAura(creature, spell, { duration: -1 });
  }
}
