// What a recipient does with its letters.
/** @import { Collection, Player } from "realmsmith/host" */
/** @import { Letter } from "./letters.js" */
/** @import { Answer } from "./mailbox.js" */
import { collection, content, now, onMessage, transact } from "realmsmith/host";
import { Bonding, Field, MailAction, MailFlags, MailResult, MailSender } from "realmsmith/protocol";
import { bindIf } from "../items/binding.js";
import { startDuration } from "../items/perishing.js";
import { rollProperty, setProperty } from "../items/random-properties.js";
import { giveItems } from "../items/receiving.js";
import { inTurn } from "../lib/errands.js";
import { adding, changing, keyOf } from "../lib/records.js";
import { DAY } from "../lib/time.js";
import { announce, escrowsOf, isInMailbox, letters, newEscrow, newLetter, returning } from "./letters.js";
import { answerTo, isAtMailbox, REFUSED } from "./mailbox.js";

/** The client's window holds no more. The rest show as these are deleted. */
const MOST_LISTED = 50;
/** The item that a letter's text is kept on. */
const PLAIN_LETTER = 8383;

/** The texts that were kept as items, which outlast their letters. @type {Collection<{ body: string }>} */
const keptTexts = collection("keptTexts");

/** A letter in the mailbox of a player who is still there, or null.
 * @param {Player} player @param {number} id */
async function findLetter(player, id) {
  const letter = await letters.get(keyOf(id));
  return letter && player.exists && letter.to === player.guid && isInMailbox(letter) ? letter : null;
}

/** @param {Letter} letter */
function listed(letter) {
  const { id, body, enclosed, flags, expires } = letter;
  const shown = body ? { text: id, flags: flags | MailFlags.HasBody } : { flags: flags | MailFlags.Copied };
  return { ...letter, ...shown, enclosed: enclosed ?? {}, daysLeft: (expires - now()) / DAY };
}

/** @param {Player} player @param {Letter} letter */
async function takeMoney(player, letter) {
  if (letter.purses.length === 0) return REFUSED;
  const writes = [changing(letters, letter, { money: 0, purses: [], fee: 0 })];
  return answerTo(await player.transfer({ withdraw: letter.purses, fee: letter.fee, writes }));
}

/** What the world sends was made in its escrow, and has had no owner.
 * @param {Player} player @param {number} entry @param {Set<unknown>} older */
function finishNew(player, entry, older) {
  for (const item of player.items()) {
    if (item.entry !== entry || older.has(item)) continue;
    bindIf(item, Bonding.OnPickUp, Bonding.Quest);
    setProperty(item, rollProperty(entry));
    startDuration(item);
  }
}

/** @param {Player} player @param {Letter} letter @returns {Promise<Answer>} */
async function takeItem(player, letter) {
  const { parcel, enclosed, sender, subject, cashOnDelivery: money } = letter;
  if (!parcel || !enclosed) return REFUSED;
  const writes = [changing(letters, letter, { parcel: null, enclosed: null, cashOnDelivery: 0 })];
  const payment =
    money && sender
      ? newLetter(sender, { sender: player.guid, subject, money, purses: [newEscrow()], flags: MailFlags.Payment })
      : null;
  if (payment) writes.push(adding(letters, payment));
  const older = letter.kind === MailSender.Creature ? new Set(player.items()) : null;
  const deposit = payment ? { [payment.purses[0]]: { money } } : {};
  const failure = await player.transfer({ withdraw: [parcel], deposit, writes });
  if (failure) return answerTo(failure);
  if (payment) announce(payment);
  if (older) finishNew(player, enclosed.item, older);
  return { result: MailResult.Ok, item: enclosed.item, count: enclosed.count };
}

/** @param {Player} _ @param {Letter} letter */
async function sendBack(_, letter) {
  const journey = returning(letter);
  if (!journey) return REFUSED;
  const failure = await transact(journey.writes);
  if (!failure) announce(journey.back);
  return answerTo(failure);
}

/** The client warns of what is lost with it. What is not paid for is not the recipient's to destroy.
 * @param {Player} _ @param {Letter} letter */
async function discard(_, letter) {
  if (letter.cashOnDelivery) return REFUSED;
  return answerTo(await transact([changing(letters, letter, null)], escrowsOf(letter)));
}

/** @param {Player} player @param {Letter} letter */
async function keepText(player, letter) {
  const { id, body, sender, flags } = letter;
  if (!body || flags & MailFlags.Copied || !content.item(PLAIN_LETTER)) return REFUSED;
  const failure = giveItems(player, { reason: "mail", give: [{ item: PLAIN_LETTER }] }, "silent", (item) => {
    item.set(Field.itemText, id);
    item.setGuid(Field.itemCreator, sender);
  });
  if (failure) return answerTo(failure);
  const writes = [changing(letters, letter, { flags: flags | MailFlags.Copied }), keptTexts.write(keyOf(id), { body })];
  return answerTo(await player.transfer({ writes }));
}

for (const [name, action, act] of /** @type {const} */ ([
  ["CMSG_MAIL_TAKE_MONEY", MailAction.TakeMoney, takeMoney],
  ["CMSG_MAIL_TAKE_ITEM", MailAction.TakeItem, takeItem],
  ["CMSG_MAIL_RETURN_TO_SENDER", MailAction.Return, sendBack],
  ["CMSG_MAIL_DELETE", MailAction.Delete, discard],
  ["CMSG_MAIL_CREATE_TEXT_ITEM", MailAction.Copy, keepText],
])) {
  onMessage(name, ({ player, message: { mailbox, id } }) =>
    inTurn(player, async () => {
      const letter = isAtMailbox(player, mailbox) ? await findLetter(player, id) : null;
      const answer = letter ? await act(player, letter) : REFUSED;
      if (player.exists) player.send("SMSG_SEND_MAIL_RESULT", { id, action, ...answer });
    }),
  );
}

onMessage("CMSG_MAIL_MARK_AS_READ", ({ player, message: { mailbox, id } }) =>
  inTurn(player, async () => {
    const letter = isAtMailbox(player, mailbox) ? await findLetter(player, id) : null;
    if (!letter || letter.flags & MailFlags.Read) return;
    await transact([changing(letters, letter, { flags: letter.flags | MailFlags.Read })]);
  }),
);

onMessage("CMSG_GET_MAIL_LIST", ({ player, message }) =>
  inTurn(player, async () => {
    if (!isAtMailbox(player, message.mailbox)) return;
    const where = { to: player.guid, arrives: { to: now() }, expires: { from: now() + 1 } };
    const found = await letters.find({ where, orderBy: "arrives", descending: true, limit: MOST_LISTED });
    if (player.exists) player.send("SMSG_MAIL_LIST_RESULT", { letters: found.map(({ value }) => listed(value)) });
  }),
);

// A text is for the recipient of its letter, and for whoever holds an item that it was kept on.
onMessage("CMSG_ITEM_TEXT_QUERY", ({ player, message: { text: id } }) =>
  inTurn(player, async () => {
    const isHeld = player.items().some((item) => item.get(Field.itemText) === id);
    const found = await (isHeld ? keptTexts.get(keyOf(id)) : findLetter(player, id));
    // The client caches any answer for good, so none is better than an empty one.
    if (found && player.exists) player.send("SMSG_ITEM_TEXT_QUERY_RESPONSE", { id, text: found.body });
  }),
);
