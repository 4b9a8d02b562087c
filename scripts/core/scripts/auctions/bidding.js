/** @import { Player } from "realmsmith/host" */
/** @import { Answer, Listing } from "./listings.js" */
import { onMessage } from "realmsmith/host";
import { AuctionAction, AuctionResult } from "realmsmith/protocol";
import { changing } from "../lib/records.js";
import { newEscrow } from "../mail/letters.js";
import { findHouse } from "./houses.js";
import { answerTo, attend, findListing, incrementOf, listings, NOT_FOUND } from "./listings.js";
import { bidOn, closed, outbid, posting, tell } from "./outcomes.js";

/** @param {Player} player @param {Listing} listing @param {number} price @returns {Answer | null} */
function refusalOf(player, listing, price) {
  const { seller, startingBid, buyout, bidder, bid } = listing;
  const increment = incrementOf(listing);
  if (seller === player.guid) return { result: AuctionResult.BidOwn };
  if (bidder && price <= bid) return { result: AuctionResult.HigherBid, bidder, bid, increment };
  const isEnough = price >= Math.max(startingBid, bid + increment) || (buyout > 0 && price === buyout);
  return isEnough ? null : { result: AuctionResult.BidIncrement };
}

/** Whoever raises its own bid gets the old one back in the same transfer, and so pays the difference.
 * @param {Player} player @param {number} house @param {number} id @param {number} offer @param {boolean} mayRetry
 * @returns {Promise<Answer>} */
async function placeBid(player, house, id, offer, mayRetry) {
  const listing = await findListing(house, id);
  if (!listing || !player.exists) return NOT_FOUND;
  const bid = Math.min(offer, listing.buyout || offer);
  const refusal = refusalOf(player, listing, bid);
  if (refusal) return refusal;

  const raised = { ...listing, bidder: player.guid, bid, bidPurse: newEscrow() };
  const buysOut = bid === listing.buyout;
  const ownPurse = listing.bidder === player.guid ? listing.bidPurse : null;
  const outcomes = [...(ownPurse ? [] : outbid(listing)), ...(buysOut ? closed(raised) : bidOn(raised))];
  const failure = await player.transfer({
    withdraw: ownPurse ? [ownPurse] : [],
    deposit: { [raised.bidPurse]: { money: bid } },
    writes: [changing(listings, listing, buysOut ? null : raised), ...posting(outcomes)],
  });
  // Somebody else got there first, and the answer depends on what they did.
  if (failure === "notSaved" && mayRetry) return placeBid(player, house, id, offer, false);
  if (!failure) tell(outcomes);
  return { ...answerTo(failure), increment: incrementOf(raised) };
}

onMessage("CMSG_AUCTION_PLACE_BID", ({ player, message: { npc, id, price } }) =>
  attend(player, AuctionAction.Bid, id, () => placeBid(player, findHouse(player, npc), id, price, true)),
);
