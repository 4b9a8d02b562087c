/** @import { Hook, Item, Player, Transfer } from "realmsmith/host" */
/** @import { WorldRequests } from "realmsmith/protocol" */
/** @import { Answer } from "./mailbox.js" */

import { findCharacter, hook, now, onMessage } from "realmsmith/host";
import { InventoryResult, MailAction, MailResult } from "realmsmith/protocol";
import { describeItem, refusalToShip } from "../items/handing-over.js";
import { inTurn } from "../lib/errands.js";
import { MOST_MONEY } from "../lib/numbers.js";
import { adding } from "../lib/records.js";
import { HOUR } from "../lib/time.js";
import { mayApproach } from "../social/teams.js";
import { announce, letters, MOST_LETTERS, newEscrow, newLetter, Stationery } from "./letters.js";
import { answerTo, isAtMailbox, REFUSED } from "./mailbox.js";

/** @typedef {WorldRequests["CMSG_SEND_MAIL"]} Request */
/** @typedef {NonNullable<Awaited<ReturnType<typeof findCharacter>>>} Recipient */

const POSTAGE = 30;
/** For an item that goes to another account. */
const PARCEL_DELAY = HOUR;
/** As long as the client's fields let them be. */
const LONGEST = { subject: 64, body: 500 };

/** A player is about to send a letter. Change `postage` or `delay`, or cancel to refuse it.
 * @type {Hook<{ player: Player, recipient: Recipient, item: Item | null, money: number, postage: number, delay: number }>} */
export const letterSending = hook("mail.sending");

/** @param {Request} request */
function isWellFormed({ subject, body, item, money, cashOnDelivery }) {
  if (subject.length > LONGEST.subject || body.length > LONGEST.body) return false;
  return cashOnDelivery === 0 || (item !== null && money === 0 && cashOnDelivery <= MOST_MONEY);
}

/** @param {Player} player @param {Request} request @param {Recipient} recipient
 * @returns {Promise<Answer>} */
async function post(player, request, recipient) {
  const { subject, body, money, cashOnDelivery } = request;
  const item = request.item && player.findItem(request.item);
  const inventoryResult = item ? refusalToShip(item) : request.item && InventoryResult.ItemNotFound;
  if (inventoryResult) return { result: MailResult.Inventory, inventoryResult };
  const delay = item && recipient.account !== player.account ? PARCEL_DELAY : 0;
  const terms = { player, recipient, item, money, postage: POSTAGE, delay };
  if (!letterSending.run(terms)) return REFUSED;

  const letter = newLetter(recipient.guid, {
    sender: player.guid,
    subject,
    body,
    stationery: player.access === "player" ? Stationery.Plain : Stationery.GameMaster,
    enclosed: item && describeItem(item),
    parcel: item && newEscrow(),
    money,
    purses: money ? [newEscrow()] : [],
    cashOnDelivery,
    arrives: now() + terms.delay,
  });
  /** @type {Transfer["deposit"]} */
  const deposit = {};
  if (item && letter.parcel) deposit[letter.parcel] = { items: [item] };
  if (money) deposit[letter.purses[0]] = { money };
  const failure = await player.transfer({ deposit, fee: terms.postage, writes: [adding(letters, letter)] });
  if (!failure) announce(letter);
  return answerTo(failure);
}

/** @param {Player} player @param {Request} request @returns {Promise<Answer>} */
async function send(player, request) {
  if (!isAtMailbox(player, request.mailbox) || !isWellFormed(request)) return REFUSED;
  const recipient = await findCharacter(request.recipient);
  if (!player.exists) return REFUSED;
  if (!recipient) return { result: MailResult.RecipientNotFound };
  if (recipient.guid === player.guid) return { result: MailResult.ToSelf };
  if (!mayApproach(player, recipient)) return { result: MailResult.NotYourTeam };
  const waiting = await letters.count({ where: { to: recipient.guid } });
  if (waiting >= MOST_LETTERS) return { result: MailResult.RecipientFull };
  return player.exists ? post(player, request, recipient) : REFUSED;
}

onMessage("CMSG_SEND_MAIL", ({ player, message }) =>
  inTurn(player, async () => {
    const answer = await send(player, message);
    if (player.exists) player.send("SMSG_SEND_MAIL_RESULT", { action: MailAction.Send, ...answer });
  }),
);
