/** @import { Ticket } from "../support/tickets.js" */
/** @import { RealmCommand } from "./realm.js" */
import { content, findCharacter, now } from "realmsmith/host";
import { TicketNews } from "realmsmith/protocol";
import { notify } from "../chat/speech.js";
import { MINUTE } from "../lib/time.js";
import { bugReports } from "../support/bugs.js";
import { desk, showTicket, tickets } from "../support/tickets.js";
import { MAP_EDGE } from "./arguments.js";
import { sendOrder } from "./orders.js";
import { addRealmCommand } from "./realm.js";

const MOST_LISTED = 20;

/** A player's text, on one line and with the client's markup shown as it was typed. @param {string} text */
function quoted(text) {
  return text.replace(/\s+/g, " ").replaceAll("|", "||");
}

/** @param {string} verb @param {string} args @param {string} help
 * @param {(ticket: Ticket, command: RealmCommand) => Promise<string> | string} act */
function addTicketCommand(verb, args, help, act) {
  addRealmCommand(`ticket ${verb}`, { access: "gm", args, help }, async (command) => {
    const writer = await findCharacter(command.args[0]);
    const ticket = writer && (await tickets.get(writer.guid));
    return ticket ? act(ticket, command) : `${command.args[0]} has no ticket.`;
  });
}

addRealmCommand("ticket list", { access: "gm", help: "Lists the oldest tickets." }, async ({ realm }) => {
  const lines = (await tickets.find({ orderBy: "opened", limit: MOST_LISTED })).map(({ value }) => {
    const notes = [
      realm.findMember(value.guid) ? "online" : "offline",
      `${Math.floor((now() - value.opened) / MINUTE)} min`,
      ...(value.answer ? ["answered"] : []),
    ];
    return `${value.name} (${notes.join(", ")}): ${quoted(value.text.slice(0, 60))}`;
  });
  return [`Tickets: ${await tickets.count()}`, ...lines].join("\n");
});

addTicketCommand("show", "NAME", "Shows a character's ticket.", async (ticket) => {
  await tickets.put(ticket.guid, { ...ticket, seen: true });
  return `${ticket.name}: ${quoted(ticket.text)}${ticket.answer && `\nAnswer: ${ticket.answer}`}`;
});

addTicketCommand("go", "NAME", "Takes you to where a ticket was written.", ({ place, name }, { from }) => {
  const onMap = [place.x, place.y, place.z].every((value) => Math.abs(value) <= MAP_EDGE);
  if (!onMap || !content.map(place.map ?? 0)) return `The ticket of ${name} names no real place.`;
  sendOrder(from.guid, { from, kind: "arrive", detail: { place } });
  return `Going to the ticket of ${name}.`;
});

addTicketCommand("respond", "NAME TEXT", "Answers a ticket, which stays open.", async (ticket, { realm, args }) => {
  const answered = { ...ticket, seen: true, updated: now(), answer: args.slice(1).join(" ") };
  await tickets.put(ticket.guid, answered);
  const writer = realm.findMember(ticket.guid);
  if (writer) {
    notify(writer, `A game master answers your ticket: ${answered.answer}`);
    await showTicket(writer, answered);
  }
  return `${ticket.name} has your answer.`;
});

addTicketCommand("close", "NAME", "Closes a ticket.", async ({ guid, name }, { realm }) => {
  await tickets.delete(guid);
  realm.findMember(guid)?.send("SMSG_GM_TICKET_STATUS_UPDATE", { news: TicketNews.Closed });
  return `The ticket of ${name} is closed.`;
});

for (const [word, open] of Object.entries({ on: true, off: false })) {
  addRealmCommand(`ticket ${word}`, { access: "admin", help: `Switches new tickets ${word}.` }, ({ realm }) => {
    desk(realm).open = open;
    return `New tickets are ${word}.`;
  });
}

addRealmCommand("bugs", { access: "gm", help: "Shows the latest bug reports and suggestions." }, async () => {
  const found = await bugReports.find({ orderBy: "at", descending: true, limit: MOST_LISTED });
  const lines = found.map(({ value: { name, suggestion, category, text } }) => {
    return `${name} ${suggestion ? "suggests" : "reports"} (${quoted(category)}): ${quoted(text)}`;
  });
  return lines.join("\n") || "Nothing has been reported.";
});
