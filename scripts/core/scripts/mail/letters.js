// The letters of all characters. What is in one waits in escrows, which the letter names, so passing it on or back
// moves no goods.
/** @import { Collection, Guid, Topic } from "realmsmith/host" */
/** @import { Description } from "../items/handing-over.js" */
import { collection, newSerial, now, topic } from "realmsmith/host";
import { MailFlags, MailSender } from "realmsmith/protocol";
import { adding, changing } from "../lib/records.js";
import { DAY } from "../lib/time.js";

/**
 * @typedef {object} Letter
 * @property {number} id Also that of its text.
 * @property {number} revision
 * @property {Guid} to
 * @property {number} kind A MailSender.
 * @property {Guid | null} sender A player.
 * @property {number} senderEntry A creature or an auction house.
 * @property {string} subject
 * @property {string} body
 * @property {number} template Of the client's own texts.
 * @property {number} stationery
 * @property {Description | null} enclosed
 * @property {string | null} parcel The escrow of what is enclosed.
 * @property {number} money What is in the purses, less the fee.
 * @property {string[]} purses The escrows of the money.
 * @property {number} fee What an auction house keeps of it.
 * @property {number} cashOnDelivery
 * @property {number} flags MailFlags.
 * @property {number} arrives
 * @property {boolean} delayed Whether it arrives after it was posted.
 * @property {number} expires
 */

export const Stationery = Object.freeze({ Plain: 41, GameMaster: 61, Auction: 62 });
export const MOST_LETTERS = 100;
const LIFETIME = 30 * DAY;
const UNPAID_LIFETIME = 3 * DAY;

/** @type {Collection<Letter>} */
export const letters = collection("letters", { indexes: ["to", "arrives", "expires"] });

/** @type {Topic<null>} */
const arrivals = topic("mailArrived");

/** @param {Guid} to @param {Partial<Letter>} parts @returns {Letter} */
export function newLetter(to, parts) {
  const arrives = parts.arrives ?? now();
  return {
    id: newSerial(),
    revision: 0,
    to,
    kind: MailSender.Player,
    sender: null,
    senderEntry: 0,
    subject: "",
    body: "",
    template: 0,
    stationery: Stationery.Plain,
    enclosed: null,
    parcel: null,
    money: 0,
    purses: [],
    fee: 0,
    cashOnDelivery: 0,
    flags: 0,
    arrives,
    delayed: arrives > now(),
    expires: arrives + (parts.cashOnDelivery ? UNPAID_LIFETIME : LIFETIME),
    ...parts,
  };
}

/** The key of a new escrow. */
export function newEscrow() {
  return String(newSerial());
}

/** @param {Letter} letter */
export function escrowsOf({ parcel, purses }) {
  return parcel ? [parcel, ...purses] : purses;
}

/** @param {Letter} letter */
export function isInMailbox({ arrives, expires }) {
  return arrives <= now() && now() < expires;
}

/** Tells the recipient of a letter that is committed, if it is online and the letter has arrived.
 * @param {Letter} letter */
export function announce({ to, arrives }) {
  if (arrives <= now()) arrivals.toPlayer(to, null);
}

/** The letter as it goes back, and the writes that send it. Null for one that cannot.
 * @param {Letter} letter */
export function returning(letter) {
  const { to, sender, subject, body, enclosed, parcel, money, purses, flags } = letter;
  if (!sender || flags & (MailFlags.Returned | MailFlags.Payment)) return null;
  const back = newLetter(sender, {
    sender: to,
    subject,
    body,
    enclosed,
    parcel,
    money,
    purses,
    flags: MailFlags.Returned,
  });
  return { back, writes: [changing(letters, letter, null), adding(letters, back)] };
}

arrivals.onPlayer(({ player }) => player.send("SMSG_RECEIVED_MAIL"));
