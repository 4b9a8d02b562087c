// A character's request for a game master's help. It has one at a time.
/** @import { Collection, Guid, Hook, Member, Place, Realm } from "realmsmith/host" */
import { collection, defineState, events, hook, now, onRealmMessage } from "realmsmith/host";
import { TicketResult, TicketStatus } from "realmsmith/protocol";
import { notify } from "../chat/speech.js";
import { DAY } from "../lib/time.js";

/**
 * @typedef {object} Ticket
 * @property {Guid} guid Its writer, and its key.
 * @property {string} name
 * @property {number} category
 * @property {string} text
 * @property {Place} place Where the client said that it was.
 * @property {number} opened
 * @property {number} updated
 * @property {boolean} seen Whether a game master has read it.
 * @property {string} answer
 */

const LONGEST_TEXT = 500;

/** @type {Collection<Ticket>} */
export const tickets = collection("tickets", { indexes: ["opened"] });
export const desk = defineState("ticketDesk", { saved: true, initial: { open: true } });

/** A ticket has been written. @type {Hook<{ realm: Realm, ticket: Ticket }>} */
export const ticketOpened = hook("ticket.opened");

/** @param {Realm} realm @param {string} text */
function tellStaff(realm, text) {
  for (const member of realm.members()) if (member.access !== "player") notify(member, text);
}

/** @param {string} text */
function fits(text) {
  return text.trim() !== "" && text.length <= LONGEST_TEXT;
}

/** @param {Member} member @param {Ticket | null} ticket */
export async function showTicket(member, ticket) {
  if (!ticket) return member.send("SMSG_GMTICKET_GETTICKET", { status: TicketStatus.None });
  const [oldest] = await tickets.find({ orderBy: "opened", limit: 1 });
  if (!member.exists) return;
  const { text, answer, category, seen, opened, updated } = ticket;
  member.send("SMSG_GMTICKET_GETTICKET", {
    status: TicketStatus.Open,
    text: answer ? `${text}\n\nA game master answers: ${answer}` : text,
    category,
    seen,
    daysOld: (now() - opened) / DAY,
    oldestDaysOld: (now() - (oldest?.value.opened ?? opened)) / DAY,
    daysSinceUpdate: (now() - updated) / DAY,
  });
}

onRealmMessage("CMSG_GMTICKET_SYSTEMSTATUS", ({ realm, member }) => {
  member.send("SMSG_GMTICKET_SYSTEMSTATUS", { enabled: desk(realm).open });
});

onRealmMessage("CMSG_GMTICKET_GETTICKET", async ({ member }) => {
  const ticket = await tickets.get(member.guid);
  if (member.exists) await showTicket(member, ticket);
});

onRealmMessage("CMSG_GMTICKET_CREATE", async ({ realm, member, message: { category, map, position, text } }) => {
  const { guid, name } = member;
  /** @param {number} result */
  const reply = (result) => realm.findMember(guid)?.send("SMSG_GMTICKET_CREATE", { result });
  if (!desk(realm).open || !fits(text)) return reply(TicketResult.CreateFailed);
  if (await tickets.get(guid)) return reply(TicketResult.AlreadyOpen);
  const [opened, place] = [now(), { ...position, map }];
  const ticket = { guid, name, category, text, place, opened, updated: opened, seen: false, answer: "" };
  await tickets.put(guid, ticket);
  reply(TicketResult.Created);
  tellStaff(realm, `${name} has opened a ticket.`);
  ticketOpened.run({ realm, ticket });
});

onRealmMessage("CMSG_GMTICKET_UPDATETEXT", async ({ realm, member: { guid, name }, message: { category, text } }) => {
  const ticket = fits(text) && (await tickets.get(guid));
  if (ticket) {
    await tickets.put(guid, { ...ticket, category, text, updated: now(), seen: false, answer: "" });
    tellStaff(realm, `${name} has changed a ticket.`);
  }
  const result = ticket ? TicketResult.Updated : TicketResult.UpdateFailed;
  realm.findMember(guid)?.send("SMSG_GMTICKET_UPDATETEXT", { result });
});

onRealmMessage("CMSG_GMTICKET_DELETETICKET", async ({ realm, member: { guid } }) => {
  const ticket = await tickets.get(guid);
  if (ticket) await tickets.delete(guid);
  const result = ticket ? TicketResult.Deleted : TicketResult.NotFound;
  realm.findMember(guid)?.send("SMSG_GMTICKET_DELETETICKET", { result });
});

events.characterDeleted.add(({ guid }) => tickets.delete(guid));
