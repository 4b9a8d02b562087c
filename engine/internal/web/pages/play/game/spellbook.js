// The spells that the character knows, and their cooldowns, which a client counts for itself.
/** @import { ItemSpell } from "realmsmith/protocol" */
/** @import { Spell } from "./content.js" */
import { on } from "../net/connection.js";
import { Field, ItemSpellTrigger, Power } from "../net/world_gen.js";
import { spells } from "./content.js";
import { tell } from "./notices.js";
import { items } from "./queries.js";
import { world } from "./world.js";

/** Flags in the first word of a spell's attributes. */
const Attribute = { Passive: 0x40, Hidden: 0x80, CooldownAfterAura: 0x200_0000 };

/** @type {Set<number>} */
const known = new Set();
/** By "global", "spell 133" or "category 4". @type {Map<string, { start: number, end: number }>} */
const cooldowns = new Map();

export const knownSpells = () => [...known].flatMap((id) => spells.get(id) ?? []);

/** @param {Spell} spell */
export const isPassive = (spell) => (spell.attributes[0] & Attribute.Passive) !== 0;
/** @param {Spell} spell */
export const isHidden = (spell) => (spell.attributes[0] & Attribute.Hidden) !== 0;

/** @param {Spell} spell */
export function costOf({ cost, costPercent, powerType }) {
  const base = world.self.get(powerType === Power.Mana ? Field.baseMana : Field.baseHealth);
  return cost + Math.floor((costPercent * base) / 100);
}

/** @param {Spell} spell */
export function canAfford(spell) {
  return (
    costOf(spell) <= (spell.powerType < 0 ? world.self.get(Field.health) : world.self.get(Field.power, spell.powerType))
  );
}

/** What using an item casts. @param {number} entry */
export function usageOf(entry) {
  return items.get(entry)?.spells.find(({ spell, trigger }) => spell && trigger === ItemSpellTrigger.OnUse);
}

/** The one that ends last, or null if the spell is ready. @param {Spell} spell @param {ItemSpell} [usage] */
export function cooldownOf(spell, usage) {
  const keys = [
    `spell ${spell.id}`,
    `category ${usage?.category || spell.category}`,
    spell.globalCooldown ? "global" : "",
  ];
  const running = keys.flatMap((key) => cooldowns.get(key) ?? []).filter(({ end }) => end > performance.now());
  return running.sort((a, b) => b.end - a.end).at(0) ?? null;
}

/** @param {string} key @param {number} duration */
function startCooldown(key, duration) {
  const start = performance.now();
  if (duration > 0) cooldowns.set(key, { start, end: start + duration });
}

/** An item's own terms win, unless they are negative. @param {Spell} spell @param {ItemSpell} [usage] */
function startCooldownsOf(spell, usage) {
  const category = usage?.category || spell.category;
  const shared = usage && usage.categoryCooldown >= 0 ? usage.categoryCooldown : spell.categoryCooldown;
  startCooldown(`spell ${spell.id}`, usage && usage.cooldown >= 0 ? usage.cooldown : spell.cooldown);
  if (category) startCooldown(`category ${category}`, shared);
}

/** @param {number} id */
async function learn(id) {
  known.add(id);
  const spell = await spells.load(id);
  if (spell && !isHidden(spell)) tell(`You have learned ${spell.name}.`);
}

on("SMSG_INITIAL_SPELLS", (message) => {
  known.clear();
  cooldowns.clear();
  for (const { spell } of message.spells) known.add(spell);
  for (const spell of known) spells.load(spell);
  for (const { spell, category, remaining, categoryRemaining } of message.cooldowns) {
    startCooldown(`spell ${spell}`, remaining);
    if (category) startCooldown(`category ${category}`, categoryRemaining);
  }
});

on("SMSG_LEARNED_SPELL", ({ spell }) => learn(spell));
on("SMSG_REMOVED_SPELL", ({ spell }) => known.delete(spell));
on("SMSG_SUPERCEDED_SPELL", ({ oldSpell, newSpell }) => {
  known.delete(oldSpell);
  learn(newSpell);
});

on("SMSG_SPELL_START", ({ caster, spell }) => {
  if (caster === world.self.guid) startCooldown("global", spells.get(spell)?.globalCooldown ?? 0);
});

on("SMSG_SPELL_GO", ({ caster, source, spell: id }) => {
  const spell = caster === world.self.guid ? spells.get(id) : null;
  if (!spell || spell.attributes[0] & Attribute.CooldownAfterAura) return;
  const item = world.items.get(source);
  startCooldownsOf(spell, item && usageOf(item.entry));
});

on(["SMSG_SPELL_FAILURE", "SMSG_SPELL_FAILED_OTHER"], ({ caster }) => {
  if (caster === world.self.guid) cooldowns.delete("global");
});

on("SMSG_COOLDOWN_EVENT", async ({ caster, spell: id }) => {
  const spell = await spells.load(id);
  if (spell && caster === world.self.guid) startCooldownsOf(spell);
});

on("SMSG_SPELL_COOLDOWN", (message) => {
  if (message.caster !== world.self.guid) return;
  for (const { spell, duration } of message.cooldowns) startCooldown(`spell ${spell}`, duration);
});

on("SMSG_CLEAR_COOLDOWN", ({ caster, spell }) => {
  if (caster !== world.self.guid) return;
  cooldowns.delete(`spell ${spell}`);
  cooldowns.delete(`category ${spells.get(spell)?.category}`);
});
