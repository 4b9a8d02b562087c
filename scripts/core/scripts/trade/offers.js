// What two players have put in the trade window, and what they have been shown of it.
/** @import { Item, Player } from "realmsmith/host" */
import { content, defineState, now } from "realmsmith/host";
import { Field, ItemFlags, TradeStatus } from "realmsmith/protocol";
import { hasItemFlag } from "../items/binding.js";
import { describeItem } from "../items/handing-over.js";

/** The last slot's item stays with its owner, and takes the other player's spell. */
export const SPELL_SLOT = 6;

/**
 * @typedef {object} Offer
 * @property {Player} partner
 * @property {"asking" | "asked" | "open"} stage
 * @property {(Item | null)[]} items By slot.
 * @property {number} money
 * @property {{ id: number, item: Item | null } | null} spell For the partner's last slot, with the item that casts it.
 * @property {boolean} accepted
 * @property {string} shown The offer as the partner last saw it.
 * @property {number} changedAt
 */

export const trading = defineState("trade", { initial: { offer: /** @type {Offer | null} */ (null) } });

/** A player's side of a window that is open, or null.
 * @param {Player} player */
export function openOffer(player) {
  const { offer } = trading(player);
  return offer?.stage === "open" && offer.partner.exists ? offer : null;
}

/** @param {Player} player @param {number} status A TradeStatus. */
export function tellStatus(player, status) {
  if (player.exists) player.send("SMSG_TRADE_STATUS", { status });
}

/** @param {Item | null} item @param {number} slot */
function describeSlot(item, slot) {
  const template = item?.exists ? content.item(item.entry) : null;
  if (!item || !template) return { slot };
  return {
    slot,
    ...describeItem(item),
    display: template.display,
    wrapped: hasItemFlag(item, ItemFlags.Wrapped),
    giftCreator: item.getGuid(Field.itemGiftCreator),
    creator: item.getGuid(Field.itemCreator),
    lock: hasItemFlag(item, ItemFlags.Unlocked) ? 0 : template.lock,
  };
}

/** @param {Offer} offer */
function describe({ items, money, spell }) {
  return { money, spell: content.spell(spell?.id ?? 0)?.clientSpell ?? 0, items: items.map(describeSlot) };
}

/** @param {Player} player @param {Player} partner @param {Offer["stage"]} stage */
export function beginOffer(player, partner, stage) {
  const items = Array(SPELL_SLOT + 1).fill(null);
  /** @type {Offer} */
  const offer = { partner, stage, items, money: 0, spell: null, accepted: false, shown: "", changedAt: 0 };
  offer.shown = JSON.stringify(describe(offer));
  trading(player).offer = offer;
}

/** @param {...Player} players */
export function unaccept(...players) {
  for (const player of players) {
    const offer = openOffer(player);
    if (offer) offer.accepted = false;
    tellStatus(player, TradeStatus.Unaccepted);
  }
}

/** Shows an offer if it is no longer what the partner saw, and says so. Then both must accept again.
 * @param {Player} player @param {Offer} offer @param {boolean} toBoth A client knows its own offer, but for the spell. */
export function showChanges(player, offer, toBoth = false) {
  const fields = describe(offer);
  const shown = JSON.stringify(fields);
  if (shown === offer.shown) return false;
  Object.assign(offer, { shown, changedAt: now() });
  unaccept(player, offer.partner);
  offer.partner.send("SMSG_TRADE_STATUS_EXTENDED", { partners: true, ...fields });
  if (toBoth) player.send("SMSG_TRADE_STATUS_EXTENDED", { partners: false, ...fields });
  return true;
}

/** Takes back the spell that a player meant to cast.
 * @param {Player} player */
export function dropSpell(player) {
  const offer = openOffer(player);
  if (!offer?.spell) return;
  offer.spell = null;
  showChanges(player, offer, true);
}

/** Ends a player's trade, at whatever stage, and tells both sides unless the status is null.
 * @param {Player} player @param {number | null} status */
export function endTrade(player, status) {
  const partner = trading(player).offer?.partner;
  if (!partner) return;
  for (const side of partner.exists ? [player, partner] : [player]) {
    trading(side).offer = null;
    if (status !== null) tellStatus(side, status);
  }
}
