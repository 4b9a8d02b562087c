// Opening a trade, and filling the window.
/** @import { Item, Player } from "realmsmith/host" */

import { events, onMessage } from "realmsmith/host";
import { InventoryResult, TradeStatus } from "realmsmith/protocol";
import { refusalToHandOver } from "../items/handing-over.js";
import { refuseItem } from "../items/receiving.js";
import { carriedAt } from "../items/slots.js";
import { mayApproach } from "../social/teams.js";
import { findSeen, isPlayer } from "../units/kinds.js";
import { findObstacle } from "./closing.js";
import { beginOffer, dropSpell, endTrade, openOffer, SPELL_SLOT, showChanges, tellStatus, trading } from "./offers.js";

/** @param {Player} player @param {Player} partner @returns {number | null} A TradeStatus. */
function refusalToBegin(player, partner) {
  if (partner === player || trading(partner).offer) return TradeStatus.Busy;
  return mayApproach(player, partner) ? findObstacle(player, partner) : TradeStatus.WrongFaction;
}

/** A client shows its own offer without waiting, so one that is refused closes the window.
 * @param {Player} player @param {number} slot @param {Item | null} item */
function fillSlot(player, slot, item) {
  const offer = openOffer(player);
  if (!offer || slot > SPELL_SLOT) return;
  const isTwice = item !== null && offer.items.some((other, at) => other === item && at !== slot);
  const refusal = isTwice ? InventoryResult.ItemLocked : item && slot !== SPELL_SLOT && refusalToHandOver(item);
  if (refusal) {
    refuseItem(player, refusal, item);
    return endTrade(player, TradeStatus.Cancelled);
  }
  if (slot === SPELL_SLOT && offer.items[slot] !== item) dropSpell(offer.partner);
  offer.items[slot] = item;
  showChanges(player, offer);
}

onMessage("CMSG_INITIATE_TRADE", ({ player, message }) => {
  if (trading(player).offer) return;
  const partner = findSeen(player, message.target);
  if (!isPlayer(partner)) return tellStatus(player, TradeStatus.NoTarget);
  const refusal = refusalToBegin(player, partner);
  if (refusal !== null) return tellStatus(player, refusal);
  beginOffer(player, partner, "asking");
  beginOffer(partner, player, "asked");
  partner.send("SMSG_TRADE_STATUS", { status: TradeStatus.Proposed, partner: player });
});

onMessage("CMSG_BEGIN_TRADE", ({ player }) => {
  const { offer } = trading(player);
  if (offer?.stage !== "asked") return;
  for (const side of [player, offer.partner]) {
    Object.assign(trading(side).offer ?? {}, { stage: "open" });
    tellStatus(side, TradeStatus.Opened);
  }
});

onMessage("CMSG_BUSY_TRADE", ({ player }) => endTrade(player, TradeStatus.Busy));
onMessage("CMSG_IGNORE_TRADE", ({ player }) => endTrade(player, TradeStatus.Ignored));
onMessage("CMSG_CANCEL_TRADE", ({ player }) => endTrade(player, TradeStatus.Cancelled));
events.playerLeaving.add(({ player }) => endTrade(player, TradeStatus.Cancelled));

onMessage("CMSG_SET_TRADE_ITEM", ({ player, message: { tradeSlot, bag, slot } }) => {
  const item = carriedAt(player, bag, slot);
  if (item) fillSlot(player, tradeSlot, item);
  else endTrade(player, TradeStatus.Cancelled);
});

onMessage("CMSG_CLEAR_TRADE_ITEM", ({ player, message }) => fillSlot(player, message.tradeSlot, null));

onMessage("CMSG_SET_TRADE_GOLD", ({ player, message: { money } }) => {
  const offer = openOffer(player);
  if (!offer) return;
  if (money > player.money) return endTrade(player, TradeStatus.Cancelled);
  offer.money = money;
  showChanges(player, offer);
});
