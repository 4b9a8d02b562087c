/** @import { Spell } from "realmsmith/content" */
/** @import { Hook, Player } from "realmsmith/host" */
import { content, defineState, events, hook } from "realmsmith/host";
import { levelChanged, outfitting, restoring } from "../character/lifecycle.js";
import { row } from "../lib/rows.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { removeAuras } from "./aura.js";
import { castSpell, newCast } from "./cast.js";
import { describeCooldowns } from "./cooldowns.js";
import { applyQuietly } from "./release.js";

export const book = defineState("spellBook", { saved: true, initial: { spells: /** @type {number[]} */ ([]) } });

/** The spells that have been found in the book. A saved list is written again whenever it is read, so casts ask this. */
const found = defineState("foundSpells", { initial: { ids: /** @type {Record<number, boolean>} */ ({}) } });

/** @type {Hook<{ player: Player, spell: Spell }>} */
export const spellLearned = hook("spell.learned");

/** A spell whose pack is gone stays in the book, unlisted, in case the pack comes back.
 * @param {Player} player */
export function knownSpells(player) {
  return book(player).spells.flatMap((id) => content.spell(id) ?? []);
}

/** @param {Player} player @param {number} id */
export function knowsSpell(player, id) {
  const { ids } = found(player);
  if (ids[id]) return true;
  const known = book(player).spells.includes(id);
  if (known) ids[id] = true;
  return known;
}

/** Whether a higher rank that the character knows has taken a spell's place in the book.
 * @param {Player} player @param {Spell} spell */
function isReplaced(player, spell) {
  return (
    spell.rank > 0 &&
    content.find("abilitiesOfSpell", spell.id).some(({ replacedBy }) => replacedBy && knowsSpell(player, replacedBy))
  );
}

/** The known spell that the client means by one of its own numbers.
 * @param {Player} player @param {number} clientSpell */
export function findKnown(player, clientSpell) {
  const numbered = knowsSpell(player, clientSpell) ? content.spell(clientSpell) : null;
  if (numbered?.clientSpell === clientSpell) return numbered;
  for (const spell of content.find("spellsByClientSpell", clientSpell)) if (knowsSpell(player, spell.id)) return spell;
  return null;
}

/** @param {Player} player @param {Spell} spell */
function applyIfPassive(player, spell) {
  if (hasAttribute(spell, Attribute.Passive)) applyQuietly(newCast(player, spell, { triggered: true }));
}

/** @param {Player} player @param {Spell} spell */
function castIfEager(player, spell) {
  const eager = hasAttribute(spell, Attribute.CastWhenLearned) && !hasAttribute(spell, Attribute.Passive);
  if (eager) castSpell(player, spell, { triggered: true });
}

/** @param {Player} player @param {Spell} spell
 * @returns {boolean} False if the character knows it, or another that the client could not tell from it. */
export function learnSpell(player, spell) {
  if (findKnown(player, spell.clientSpell)) return false;
  book(player).spells.push(spell.id);
  const previous = knowsSpell(player, spell.previousRank) ? row("spell", spell.previousRank) : null;
  if (previous && isReplaced(player, previous)) {
    player.send("SMSG_SUPERCEDED_SPELL", { oldSpell: previous.clientSpell, newSpell: spell.clientSpell });
  } else if (!isReplaced(player, spell)) player.send("SMSG_LEARNED_SPELL", { spell: spell.clientSpell });
  applyIfPassive(player, spell);
  castIfEager(player, spell);
  for (const taught of spell.teaches) learnSpell(player, row("spell", taught));
  spellLearned.run({ player, spell });
  return true;
}

/** Takes a spell from the book, and its auras from the character.
 * @param {Player} player @param {number} id */
export function forgetSpell(player, id) {
  if (!knowsSpell(player, id)) return;
  book(player).spells = book(player).spells.filter((other) => other !== id);
  delete found(player).ids[id];
  removeAuras(player, "removed", (aura) => aura.spell === id && aura.caster === player);
  const spell = content.spell(id);
  if (!spell) return;
  player.send("SMSG_REMOVED_SPELL", { spell: spell.clientSpell });
  for (const taught of spell.teaches) forgetSpell(player, taught);
  const previous = knowsSpell(player, spell.previousRank) ? row("spell", spell.previousRank) : null;
  if (previous) {
    player.send("SMSG_LEARNED_SPELL", { spell: previous.clientSpell });
    applyIfPassive(player, previous);
  }
}

/** @param {Player} player */
export function sendSpellBook(player) {
  const listed = knownSpells(player).filter((spell) => !isReplaced(player, spell));
  const spells = listed.map((spell) => ({ spell: spell.clientSpell }));
  player.send("SMSG_INITIAL_SPELLS", { spells, cooldowns: describeCooldowns(player) });
}

outfitting.add(({ player, start }) => {
  book(player).spells = [...start.spells];
});

restoring.add(({ player }) => {
  for (const spell of knownSpells(player)) applyIfPassive(player, spell);
});

levelChanged.add(({ player }) => {
  for (const spell of knownSpells(player)) {
    if (spell.effects.some(({ aura, amountPerLevel }) => aura && amountPerLevel)) applyIfPassive(player, spell);
  }
});

events.playerEntered.add(({ player, first }) => {
  if (first) for (const spell of knownSpells(player)) castIfEager(player, spell);
});
