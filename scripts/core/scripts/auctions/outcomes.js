// How bids and auctions end. Each outcome is the letters that hand its escrows on, and what is said once they are
// committed.
/** @import { Guid, Topic } from "realmsmith/host" */
/** @import { ServerMessages } from "realmsmith/protocol" */
/** @import { Letter } from "../mail/letters.js" */
/** @import { Sale } from "./listings.js" */
import { topic, transact } from "realmsmith/host";
import { MailFlags, MailSender } from "realmsmith/protocol";
import { adding, changing, sweepExpired } from "../lib/records.js";
import { announce, letters, newLetter, Stationery } from "../mail/letters.js";
import { cutOf, incrementOf, listings } from "./listings.js";

/** @typedef {`SMSG_AUCTION_${"BIDDER" | "OWNER" | "REMOVED"}_NOTIFICATION`} NoticeName */
/** @typedef {{ name: NoticeName, fields: ServerMessages[NoticeName] }} Notice */
/** What one player gets. @typedef {{ to: Guid, letter?: Letter, notice?: Notice }} Outcome */

/** The client words an auction's letter from this number in its subject, and from the figures in its body. */
const Reason = Object.freeze({ Outbid: 0, Won: 1, Sold: 2, Expired: 3, Withdrawn: 4, Cancelled: 5 });

/** @type {Topic<Notice>} */
const notices = topic("auctionNotice");

/** @param {Sale} sale @param {Guid} to @param {number} reason @param {Partial<Letter>} parts */
function letterAbout({ house, lot }, to, reason, parts) {
  const subject = `${lot.item}:${lot.randomProperty}:${reason}`;
  const from = { kind: MailSender.Auction, senderEntry: house, stationery: Stationery.Auction };
  return newLetter(to, { ...from, subject, flags: MailFlags.Copied, ...parts });
}

/** @param {Guid} other @param {...number} amounts */
function figures(other, ...amounts) {
  return [other.slice("0x".length).padStart(16), ...amounts].join(":");
}

/** @param {NoticeName} name @param {Sale} sale @param {{ bid?: number, bidder?: null }} changes @returns {Notice} */
function noticeOf(name, sale, changes = {}) {
  const { house, id, bidder, bid, lot } = sale;
  const { item, randomProperty } = lot;
  return { name, fields: { house, id, bidder, bid, increment: incrementOf(sale), item, randomProperty, ...changes } };
}

/** The highest bid, if there is one, goes back.
 * @param {Sale} sale @param {number} reason @param {NoticeName} name @returns {Outcome[]} */
function refund(sale, reason, name) {
  const { bidder: to, bid: money, bidPurse } = sale;
  if (!to || !bidPurse) return [];
  return [{ to, letter: letterAbout(sale, to, reason, { money, purses: [bidPurse] }), notice: noticeOf(name, sale) }];
}

/** @param {Sale} sale @param {number} reason @returns {Outcome} */
function unsold(sale, reason) {
  const { seller: to, lot: enclosed, parcel } = sale;
  return { to, letter: letterAbout(sale, to, reason, { enclosed, parcel }) };
}

/** @param {Sale} sale As it was before the higher bid. */
export function outbid(sale) {
  return refund(sale, Reason.Outbid, "SMSG_AUCTION_BIDDER_NOTIFICATION");
}

/** @param {Sale} sale @returns {Outcome[]} */
export function bidOn(sale) {
  return [{ to: sale.seller, notice: noticeOf("SMSG_AUCTION_OWNER_NOTIFICATION", sale) }];
}

/** @param {Sale} sale */
export function cancelled(sale) {
  return [unsold(sale, Reason.Cancelled), ...refund(sale, Reason.Withdrawn, "SMSG_AUCTION_REMOVED_NOTIFICATION")];
}

/** The lot goes to the highest bidder or, with none, back to the seller.
 * @param {Sale} sale @returns {Outcome[]} */
export function closed(sale) {
  const { seller, bidder, bid, bidPurse, buyout, deposit, depositPurse, lot: enclosed, parcel } = sale;
  const notice = noticeOf("SMSG_AUCTION_OWNER_NOTIFICATION", sale, { bidder: null });
  if (!bidder || !bidPurse) return [{ ...unsold(sale, Reason.Expired), notice }];
  const fee = cutOf(sale);
  const body = figures(bidder, bid, buyout, deposit, fee);
  const proceeds = { body, money: bid + deposit - fee, purses: [bidPurse, depositPurse], fee };
  return [
    { to: seller, letter: letterAbout(sale, seller, Reason.Sold, proceeds), notice },
    {
      to: bidder,
      letter: letterAbout(sale, bidder, Reason.Won, { body: figures(seller, bid, buyout), enclosed, parcel }),
      notice: noticeOf("SMSG_AUCTION_BIDDER_NOTIFICATION", sale, { bid: 0 }),
    },
  ];
}

/** @param {Outcome[]} outcomes */
export function posting(outcomes) {
  return outcomes.flatMap(({ letter }) => (letter ? [adding(letters, letter)] : []));
}

/** @param {Outcome[]} outcomes */
export function tell(outcomes) {
  for (const { to, letter, notice } of outcomes) {
    if (notice) notices.toPlayer(to, notice);
    if (letter) announce(letter);
  }
}

notices.onPlayer(({ player, data }) => player.send(data.name, data.fields));

sweepExpired("auctionExpiry", listings, async (listing) => {
  const outcomes = closed(listing);
  const forfeited = listing.bidder ? [] : [listing.depositPurse];
  const failure = await transact([changing(listings, listing, null), ...posting(outcomes)], forfeited);
  if (!failure) tell(outcomes);
  return !failure;
});
