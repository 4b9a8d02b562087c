/** @import { Hook, Item, Player } from "realmsmith/host" */
/** @import { WorldRequests } from "realmsmith/protocol" */
/** @import { Answer } from "./listings.js" */
import { hook, newSerial, now, onMessage } from "realmsmith/host";
import { AuctionAction, AuctionResult } from "realmsmith/protocol";
import { describeItem, refusalToShip } from "../items/handing-over.js";
import { adding, changing } from "../lib/records.js";
import { row } from "../lib/rows.js";
import { MINUTE } from "../lib/time.js";
import { newEscrow } from "../mail/letters.js";
import { findHouse, ratesOf } from "./houses.js";
import { answerTo, attend, cutOf, findListing, listings, NOT_FOUND, REFUSED, searchTermsOf } from "./listings.js";
import { cancelled, posting, tell } from "./outcomes.js";

/** The client's choices, in minutes. */
const DURATIONS = [120, 480, 1440];
const HIGHEST_PRICE = 2_000_000_000;

/** A player is about to list an item. Change `deposit` or `duration`, or cancel to refuse it.
 * @type {Hook<{ player: Player, item: Item, house: number, deposit: number, duration: number }>} */
export const auctionListing = hook("auction.listing");

/** @param {Player} player @param {WorldRequests["CMSG_AUCTION_SELL_ITEM"]} request @returns {Promise<Answer>} */
async function sell(player, { npc, item: guid, startingBid, buyout, minutes }) {
  const house = findHouse(player, npc);
  const pricesFit = startingBid > 0 && startingBid <= (buyout || HIGHEST_PRICE) && buyout <= HIGHEST_PRICE;
  if (!house || !pricesFit || !DURATIONS.includes(minutes)) return REFUSED;
  const item = player.findItem(guid);
  if (!item) return NOT_FOUND;
  const inventoryResult = refusalToShip(item);
  if (inventoryResult !== null) return { result: AuctionResult.Inventory, inventoryResult };
  const worth = row("item", item.entry).sellPrice * item.count;
  const usual = Math.floor((worth * (minutes / DURATIONS[0]) * ratesOf(house).deposit) / 100);
  const terms = { player, item, house, deposit: usual, duration: minutes * MINUTE };
  if (!auctionListing.run(terms)) return REFUSED;
  if (terms.deposit > player.money) return answerTo("noMoney");

  const lot = describeItem(item);
  const listing = {
    id: newSerial(),
    revision: 0,
    house,
    seller: player.guid,
    lot,
    parcel: newEscrow(),
    deposit: terms.deposit,
    depositPurse: newEscrow(),
    startingBid,
    buyout,
    bidder: null,
    bid: 0,
    bidPurse: null,
    expires: now() + terms.duration,
    ...searchTermsOf(lot),
  };
  const deposit = { [listing.parcel]: { items: [item] }, [listing.depositPurse]: { money: listing.deposit } };
  const failure = await player.transfer({ deposit, writes: [adding(listings, listing)] });
  return { ...answerTo(failure), id: failure ? 0 : listing.id };
}

/** The seller loses the deposit, and pays the house its cut of any bid.
 * @param {Player} player @param {number} house @param {number} id @returns {Promise<Answer>} */
async function cancel(player, house, id) {
  const listing = await findListing(house, id);
  if (!player.exists || listing?.seller !== player.guid) return NOT_FOUND;
  const outcomes = cancelled(listing);
  const failure = await player.transfer({
    withdraw: [listing.depositPurse],
    fee: listing.deposit + cutOf(listing),
    writes: [changing(listings, listing, null), ...posting(outcomes)],
  });
  if (!failure) tell(outcomes);
  return answerTo(failure);
}

onMessage("CMSG_AUCTION_SELL_ITEM", ({ player, message }) =>
  attend(player, AuctionAction.Sell, 0, () => sell(player, message)),
);

onMessage("CMSG_AUCTION_REMOVE_ITEM", ({ player, message: { npc, id } }) =>
  attend(player, AuctionAction.Cancel, id, () => cancel(player, findHouse(player, npc), id)),
);
