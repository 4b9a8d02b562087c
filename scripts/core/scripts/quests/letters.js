// The letters that quests and scripts send. Posting reserves the player, which would refuse the rest of a quest's
// rewards, so a timer does it. The timer is saved with the character, and ends in the transaction that posts the letter.
/** @import { Player, Transfer } from "realmsmith/host" */
import { behavior, content, newSerial, now } from "realmsmith/host";
import { MailSender } from "realmsmith/protocol";
import { meets } from "../conditions/check.js";
import { adding } from "../lib/records.js";
import { row } from "../lib/rows.js";
import { SECOND } from "../lib/time.js";
import { rollLoot } from "../loot/tables.js";
import { announce, letters, newEscrow, newLetter } from "../mail/letters.js";

/** `sender` is a creature's entry, or 0. @typedef {{ letter: number, sender: number, arrives: number }} Owed */

const RETRY = 5 * SECOND;

/** @param {Player} player @param {number} delay @param {Owed} owed */
function postAfter(player, delay, owed) {
  // A serial that no record was given can come again after a restart; with the time, the name cannot.
  player.after(`postLetter#${now()} ${newSerial()}`, delay, owed);
}

/** @param {Player} player @param {number} letter 0 is none. @param {number} sender @param {number} delay */
export function oweLetter(player, letter, sender, delay) {
  if (letter) postAfter(player, 0, { letter, sender, arrives: now() + delay });
}

/** @param {number} item @param {number} wanted */
function describeNew(item, wanted) {
  const { maxStack, maxDurability, spells } = row("item", item);
  const count = Math.min(wanted, Math.max(1, maxStack));
  const charges = spells[0]?.charges ?? 0;
  return { item, count, enchantment: 0, randomProperty: 0, charges, durability: maxDurability, maxDurability };
}

/** A letter holds one stack, so each drop comes with a copy of the text.
 * @param {Player} player @param {Owed} owed */
async function post(player, owed) {
  const template = content.letter(owed.letter);
  if (!template) return;
  const text = template.key ? { body: template.text } : { template: template.id };
  const parts = { kind: MailSender.Creature, senderEntry: owed.sender, arrives: owed.arrives, ...text };
  const drops = rollLoot(template.loot, (condition) => meets(player, condition, null));
  /** @type {Transfer["deposit"]} */
  const deposit = {};
  const posted = drops.map(({ item, count }) => {
    const [parcel, enclosed] = [newEscrow(), describeNew(item, count)];
    deposit[parcel] = { made: [enclosed] };
    return newLetter(player.guid, { ...parts, parcel, enclosed });
  });
  if (posted.length === 0) posted.push(newLetter(player.guid, parts));
  const failure = await player.transfer({ deposit, writes: posted.map((letter) => adding(letters, letter)) });
  if (!failure) announce(posted[0]);
  else if (player.exists) postAfter(player, RETRY, owed);
}

behavior("player", null, { timers: { postLetter: ({ self, data }) => post(self, data) } });
