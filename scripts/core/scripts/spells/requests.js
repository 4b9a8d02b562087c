"use lean";
/** @import { Spell } from "realmsmith/content" */
/** @import { GameObject, Guid, Hook, Item, Player, Unit } from "realmsmith/host" */
/** @import { CastOptions } from "./cast.js" */
/** @import { SpellTargets } from "realmsmith/protocol" */

import { content, hook, onMessage } from "realmsmith/host";
import { CastFailure, CastStatus, Field, SpellEffect, TargetFlags } from "realmsmith/protocol";
import { startShooting } from "../combat/shooting.js";
import { findSeen, findSeenUnit, isPlayer, isUnit } from "../units/kinds.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { aurasOn, removeAura } from "./aura.js";
import { findKnown } from "./book.js";
import { castSpell, interruptCast, waitingCasts } from "./cast.js";
import { channelledSpell, endChannel } from "./channels.js";
import { factsOf } from "./facts.js";

const BUFF_LEVELS_AHEAD = 10;

/** A player aims at the trade window. Set `item` to what is there. @type {Hook<{ player: Player, item: Item | null }>} */
export const tradedItemAsked = hook("cast.tradedItemAsked");

/** @param {Player} player */
function readTradedItem(player) {
  const asked = { player, item: null };
  tradedItemAsked.run(asked);
  return asked.item && { target: null, targetItem: asked.item };
}

/** @param {Player} player @param {Guid | null} guid */
function readCorpse(player, guid) {
  const found = findSeen(player, guid);
  if (isUnit(found)) return { target: found };
  const owner = found?.kind === "corpse" ? player.world.find(found.getGuid(Field.corpseOwner)) : null;
  return found && isPlayer(owner) ? { target: owner, corpse: found } : null;
}

/** What a request aims at, or null if it names something that the player cannot see or does not have.
 * @param {Player} player @param {SpellTargets} targets @returns {CastOptions & { target: Unit | null } | null} */
export function readTargets(player, { flags, unit, gameObject, item, corpse, destination }) {
  if (corpse) return readCorpse(player, corpse);
  if (flags & TargetFlags.TradeItem) return readTradedItem(player);
  const target = findSeenUnit(player, unit);
  const seen = gameObject && findSeen(player, gameObject);
  const object = seen?.kind === "gameObject" ? /** @type {GameObject} */ (seen) : null;
  const targetItem = item ? player.findItem(item) : null;
  if ((unit && !target) || (gameObject && !object) || (item && !targetItem)) return null;
  return { target, object, targetItem, destination: flags & TargetFlags.Destination ? destination : null };
}

/** @param {Player} player @param {number} spell The client's number. @param {number} reason */
export function refuseCast(player, spell, reason) {
  player.send("SMSG_CAST_RESULT", { spell, status: CastStatus.Failure, reason });
}

/** The highest rank of a buff that a target is not too low for, or null.
 * @param {Spell} spell @param {Unit} target @returns {Spell | null} */
function rankFor(spell, target) {
  if (spell.rank === 0 || spell.level <= target.level + BUFF_LEVELS_AHEAD) return spell;
  const buffs = factsOf(spell).aim === "friend" && spell.effects.some(({ type }) => type === SpellEffect.ApplyAura);
  if (!buffs || hasAttribute(spell, Attribute.MayBuffLowLevels)) return spell;
  const lower = content.spell(spell.previousRank);
  return lower && rankFor(lower, target);
}

onMessage("CMSG_CAST_SPELL", ({ player, message }) => {
  const spell = findKnown(player, message.spell);
  if (!spell || hasAttribute(spell, Attribute.Passive)) return refuseCast(player, message.spell, CastFailure.NotKnown);
  const aimed = readTargets(player, message.targets);
  if (!aimed) return refuseCast(player, message.spell, CastFailure.BadTargets);
  if (hasAttribute(spell, Attribute.AutoRepeat)) return startShooting(player, spell, aimed.target);
  const rank = aimed.target && aimed.target !== player ? rankFor(spell, aimed.target) : spell;
  if (rank) castSpell(player, rank, aimed);
  else refuseCast(player, message.spell, CastFailure.LowLevel);
});

onMessage("CMSG_CANCEL_CAST", ({ player, message }) => {
  for (const waiting of /** @type {const} */ (["timed", "swing"])) {
    const cast = waitingCasts(player)[waiting];
    if (cast && content.spell(cast.spell)?.clientSpell === message.spell) interruptCast(player, waiting);
  }
});

onMessage("CMSG_CANCEL_CHANNELLING", ({ player }) => endChannel(player));

onMessage("CMSG_CANCEL_AURA", ({ player, message }) => {
  if (channelledSpell(player)?.clientSpell === message.spell) endChannel(player);
  for (const aura of aurasOn(player)) {
    const spell = content.spell(aura.spell);
    if (spell?.clientSpell !== message.spell || aura.harmful || aura.passive || aura.lent) continue;
    if (!hasAttribute(spell, Attribute.CannotCancel)) removeAura(player, aura, "cancelled");
  }
});
