// The three lists. A world only checks where the player stands; the realm reads and sends the page.
/** @import { Guid, Member, Player, Search, Span, Topic } from "realmsmith/host" */
/** @import { WorldRequests } from "realmsmith/protocol" */
/** @import { Listing } from "./listings.js" */
import { now, onMessage, topic } from "realmsmith/host";
import { InventoryType } from "realmsmith/protocol";
import { skillsOf, skillValue } from "../character/skills.js";
import { usableSubclasses } from "../items/requirements.js";
import { inTurn } from "../lib/errands.js";
import { findHouse } from "./houses.js";
import { findListing, incrementOf, listings, pair } from "./listings.js";

/** @typedef {NonNullable<Search["where"]>} Filters */
/** @typedef {{ values: Listing[], total: number }} Page */
/** @typedef {{ list: keyof LISTS, asker: Guid, house: number, offset: number, where?: Filters, outbid?: number[] }} Question */

const PAGE = 50;
const ANY = -1;
const LAST_MINOR = 999;
const ITEM_CLASSES = 16;
const SUBCLASSES = 32;

/** @type {Topic<Question>} */
const questions = topic("auctionQuestion");

/** @param {Question} question @returns {Promise<Page>} */
function search({ house, where, offset }) {
  return listings.search({ where: { house, ...where, expires: { from: now() + 1 } }, offset, limit: PAGE });
}

/** @param {"seller" | "bidder"} role @param {Question} question @returns {Promise<Page>} */
async function involving(role, { asker, house, offset }) {
  const where = { [role]: asker, house, expires: { from: now() + 1 } };
  const [found, total] = await Promise.all([listings.find({ where, offset, limit: PAGE }), listings.count({ where })]);
  return { values: found.map(({ value }) => value), total };
}

/** The auctions in which the asker was outbid fill up the first page.
 * @param {Question} question @returns {Promise<Page>} */
async function bids(question) {
  const { asker, house, offset, outbid = [] } = question;
  const { values, total } = await involving("bidder", question);
  const ids = offset === 0 ? [...new Set(outbid)].slice(0, PAGE - values.length) : [];
  const found = await Promise.all(ids.map((id) => findListing(house, id)));
  const lost = found.flatMap((listing) => (listing && listing.bidder !== asker ? [listing] : []));
  return { values: [...lost, ...values], total: total + lost.length };
}

const LISTS = /** @type {const} */ ({
  SMSG_AUCTION_LIST_RESULT: search,
  SMSG_AUCTION_OWNER_LIST_RESULT: (/** @type {Question} */ question) => involving("seller", question),
  SMSG_AUCTION_BIDDER_LIST_RESULT: bids,
});

/** @param {Listing} listing */
function listed(listing) {
  const { id, seller, startingBid, buyout, bidder, bid, expires, lot } = listing;
  const { item, count, enchantment, randomProperty, charges } = lot;
  const [increment, millisecondsLeft] = [incrementOf(listing), Math.max(0, expires - now())];
  return {
    id,
    item,
    count,
    enchantment,
    randomProperty,
    charges,
    seller,
    startingBid,
    increment,
    buyout,
    millisecondsLeft,
    bidder,
    bid,
  };
}

/** @param {Member} member @param {Question} question */
async function answer(member, question) {
  const { values, total } = await LISTS[question.list](question);
  if (member.exists) member.send(question.list, { auctions: values.map(listed), total });
}

/** The subclasses that a player has the proficiency for, of one class or of all.
 * @param {Player} player @param {number} wantedClass @param {number} wantedSubclass @returns {Span[]} */
function usableKinds(player, wantedClass, wantedSubclass) {
  const spans = [];
  for (let itemClass = 0; itemClass < ITEM_CLASSES; itemClass++) {
    if (wantedClass !== ANY && itemClass !== wantedClass) continue;
    const mask = usableSubclasses(player, itemClass) & (wantedSubclass === ANY ? ~0 : 1 << wantedSubclass);
    if (mask === ~0) spans.push({ from: pair(itemClass, 0), to: pair(itemClass, LAST_MINOR) });
    else for (let bit = 0; bit < SUBCLASSES; bit++) if (mask & (1 << bit)) spans.push(pair(itemClass, bit));
  }
  return spans;
}

/** The cheap filters come first, as each leaves fewer listings for the next.
 * @param {Player} player @param {WorldRequests["CMSG_AUCTION_LIST_ITEMS"]} request */
function filtersOf(player, { name, minLevel, maxLevel, inventoryType, class: itemClass, subclass, quality, usable }) {
  /** @type {Filters} */
  const where = {};
  const highest = Math.min(maxLevel || Infinity, usable ? player.level : Infinity);
  if (minLevel || highest < Infinity)
    where.level = highest < Infinity ? { from: minLevel, to: highest } : { from: minLevel };
  if (quality !== ANY) where.quality = { from: quality };
  if (inventoryType !== ANY) {
    where.inventoryType = inventoryType === InventoryType.Chest ? [inventoryType, InventoryType.Robe] : inventoryType;
  }
  if (usable) {
    where.classes = { bits: 1 << (player.class - 1) };
    where.races = { bits: 1 << (player.race - 1) };
    where.skill = [0, ...skillsOf(player).map((id) => ({ from: pair(id, 0), to: pair(id, skillValue(player, id)) }))];
    where.kind = usableKinds(player, itemClass, subclass);
  } else if (itemClass !== ANY) {
    where.kind =
      subclass === ANY ? { from: pair(itemClass, 0), to: pair(itemClass, LAST_MINOR) } : pair(itemClass, subclass);
  }
  if (name) where.name = name.toLowerCase();
  return where;
}

/** @param {Player} player @param {Question["list"]} list @param {{ npc: Guid | null, offset: number }} request
 * @param {Partial<Question>} details */
function ask(player, list, { npc, offset }, details = {}) {
  const house = findHouse(player, npc);
  if (house) questions.toRealm({ list, asker: player.guid, house, offset, ...details });
}

onMessage("CMSG_AUCTION_LIST_ITEMS", ({ player, message }) => {
  ask(player, "SMSG_AUCTION_LIST_RESULT", message, { where: filtersOf(player, message) });
});

onMessage("CMSG_AUCTION_LIST_OWNER_ITEMS", ({ player, message }) =>
  ask(player, "SMSG_AUCTION_OWNER_LIST_RESULT", message),
);

onMessage("CMSG_AUCTION_LIST_BIDDER_ITEMS", ({ player, message }) => {
  ask(player, "SMSG_AUCTION_BIDDER_LIST_RESULT", message, { outbid: message.outbid.slice(0, PAGE) });
});

questions.onRealm(({ realm, data }) => {
  const member = realm.findMember(data.asker);
  return member && inTurn(member, () => answer(member, data));
});
