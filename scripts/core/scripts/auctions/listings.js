// The auctions of all houses. The item, the deposit and the highest bid each wait in an escrow.
/** @import { Collection, Guid, LedgerFailure, Player } from "realmsmith/host" */
/** @import { Description } from "../items/handing-over.js" */
import { collection, content, now } from "realmsmith/host";
import { AuctionResult } from "realmsmith/protocol";
import { inventoryResultOf } from "../items/receiving.js";
import { inTurn } from "../lib/errands.js";
import { keyOf } from "../lib/records.js";
import { row } from "../lib/rows.js";
import { ratesOf } from "./houses.js";

/**
 * @typedef {object} Sale
 * @property {number} id
 * @property {number} revision
 * @property {number} house
 * @property {Guid} seller
 * @property {Description} lot
 * @property {string} parcel The escrow of the lot.
 * @property {number} deposit
 * @property {string} depositPurse
 * @property {number} startingBid
 * @property {number} buyout 0 is none.
 * @property {Guid | null} bidder
 * @property {number} bid
 * @property {string | null} bidPurse
 * @property {number} expires
 */
/** @typedef {Sale & ReturnType<typeof searchTermsOf>} Listing */
/** The fields of SMSG_AUCTION_COMMAND_RESULT that say how it went.
 * @typedef {{ result: number, id?: number, inventoryResult?: number, bidder?: Guid | null, bid?: number, increment?: number }} Answer */

const INCREMENT_PERCENT = 5;
const EVERYBODY = 0xffff_ffff;

export const REFUSED = Object.freeze({ result: AuctionResult.InternalError });
export const NOT_FOUND = Object.freeze({ result: AuctionResult.NotFound });

/** @type {Collection<Listing>} */
export const listings = collection("auctions", {
  indexes: ["seller", "bidder", "house", "expires"],
  searchable: ["house", "expires", "name", "level", "quality", "inventoryType", "kind", "classes", "races", "skill"],
});

/** Two numbers as one that sorts by the first, so that a range can ask for some or all of the second.
 * @param {number} major @param {number} minor Below 1,000. */
export function pair(major, minor) {
  return major * 1000 + minor;
}

/** What a search filters by, as it is when the lot is listed.
 * @param {Description} lot */
export function searchTermsOf({ item, randomProperty }) {
  const template = row("item", item);
  const suffix = content.randomProperty(randomProperty)?.name;
  return {
    name: (suffix ? `${template.name} ${suffix}` : template.name).toLowerCase(),
    level: template.requiredLevel,
    quality: template.quality,
    inventoryType: template.inventoryType,
    kind: pair(template.class, template.subclass),
    classes: template.classes || EVERYBODY,
    races: template.races || EVERYBODY,
    skill: template.requiredSkill && pair(template.requiredSkill, template.requiredSkillRank),
  };
}

/** By how much the next bid must be higher.
 * @param {Sale} sale */
export function incrementOf({ bid }) {
  return bid && Math.max(1, Math.floor(bid / 100) * INCREMENT_PERCENT);
}

/** What the house keeps of the highest bid.
 * @param {Sale} sale */
export function cutOf({ house, bid }) {
  return Math.floor((bid * ratesOf(house).cut) / 100);
}

/** An auction that is running at a house, or null.
 * @param {number} house @param {number} id */
export async function findListing(house, id) {
  const listing = await listings.get(keyOf(id));
  return listing?.house === house && now() < listing.expires ? listing : null;
}

/** @param {LedgerFailure | null} failure @returns {Answer} */
export function answerTo(failure) {
  if (!failure) return { result: AuctionResult.Ok };
  if (failure === "noMoney") return { result: AuctionResult.NotEnoughMoney };
  if (failure === "notSaved") return REFUSED;
  return { result: AuctionResult.Inventory, inventoryResult: inventoryResultOf(failure) };
}

/** Carries out a request in its turn, and tells the player how it went.
 * @param {Player} player @param {number} action An AuctionAction. @param {number} id @param {() => Promise<Answer>} act */
export function attend(player, action, id, act) {
  return inTurn(player, async () => {
    const answer = await act();
    if (player.exists) player.send("SMSG_AUCTION_COMMAND_RESULT", { id, action, ...answer });
  });
}
