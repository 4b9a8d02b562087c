/** @import { Player } from "realmsmith/host" */
/** @import { SpellTargets } from "realmsmith/protocol" */
import { content, onMessage } from "realmsmith/host";
import { CastFailure, CastStatus, TargetFlags } from "realmsmith/protocol";
import { findSeenUnit } from "../units/kinds.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { aurasOn, removeAura } from "./aura.js";
import { findKnown } from "./book.js";
import { castSpell, interruptCast, waitingCasts } from "./cast.js";
import { endChannel } from "./channels.js";

/** What a request aims at, or null if it names a unit that the player cannot see.
 * @param {Player} player @param {SpellTargets} targets */
export function readTargets(player, { flags, unit, destination }) {
  const target = findSeenUnit(player, unit);
  if (unit && !target) return null;
  return { target, destination: flags & TargetFlags.Destination ? destination : null };
}

/** @param {Player} player @param {number} spell The client's number. @param {number} reason */
export function refuseCast(player, spell, reason) {
  player.send("SMSG_CAST_RESULT", { spell, status: CastStatus.Failure, reason });
}

onMessage("CMSG_CAST_SPELL", ({ player, message }) => {
  const spell = findKnown(player, message.spell);
  if (!spell || hasAttribute(spell, Attribute.Passive)) return refuseCast(player, message.spell, CastFailure.NotKnown);
  const aimed = readTargets(player, message.targets);
  if (aimed) castSpell(player, spell, aimed);
  else refuseCast(player, message.spell, CastFailure.BadTargets);
});

onMessage("CMSG_CANCEL_CAST", ({ player, message }) => {
  for (const waiting of /** @type {const} */ (["timed", "swing"])) {
    const cast = waitingCasts(player)[waiting];
    if (cast && content.spell(cast.spell)?.clientSpell === message.spell) interruptCast(player, waiting);
  }
});

onMessage("CMSG_CANCEL_CHANNELLING", ({ player }) => endChannel(player));

onMessage("CMSG_CANCEL_AURA", ({ player, message }) => {
  for (const aura of aurasOn(player)) {
    const spell = content.spell(aura.spell);
    if (spell?.clientSpell !== message.spell || aura.harmful || aura.passive) continue;
    if (!hasAttribute(spell, Attribute.CannotCancel)) removeAura(player, aura, "cancelled");
  }
});
