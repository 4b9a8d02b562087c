/** @import { CommandEvent } from "./registry.js" */
import { behavior, content, findCharacter, onRealmMessage, setBan } from "realmsmith/host";
import { MUTE_TIMER } from "../chat/requests.js";
import { notify } from "../chat/speech.js";
import { DAY, HOUR, MINUTE, SECOND } from "../lib/time.js";
import { whole } from "./arguments.js";
import { auditLog } from "./audit.js";
import { order, ordered, reply, senderOf, sendOrder } from "./orders.js";
import { addCommand } from "./registry.js";

/** @type {Record<string, number>} */
const UNITS = { d: DAY, h: HOUR, m: MINUTE, s: SECOND };
/** A week. */
const LONGEST_MUTE = 10_080;
const AUDIT_LINES = 20;

/** Milliseconds, from the likes of 1d12h; -1 is for ever. 0 if it is neither. @param {string} word */
function lengthOf(word = "") {
  if (word === "-1") return Infinity;
  const parts = /^(\d{1,6}[dhms]){1,4}$/.test(word) ? (word.match(/\d+\D/g) ?? []) : [];
  return [...parts].reduce((sum, part) => sum + Number.parseInt(part, 10) * UNITS[part.slice(-1)], 0);
}

/** @param {CommandEvent} event @param {number} length */
async function changeBan({ player, args: [name] }, length) {
  const from = senderOf(player);
  const character = await findCharacter(name);
  if (!character) return reply(from, `There is no character ${name}.`);
  const affected = await setBan(character.guid, length, from.access);
  if (affected.length === 0) return reply(from, `You do not outrank ${character.name}.`);
  reply(from, `The account of ${character.name} is ${length ? "banned" : "not banned"}.`);
  if (length) for (const guid of affected) sendOrder(guid, { from, kind: "kick" });
}

addCommand("kick", { access: "gm", args: "NAME", help: "Disconnects a player." }, (event) => order(event, "kick"));
ordered.add("kick", ({ player, from }) => {
  reply(from, `${player.name} is disconnected.`);
  player.kick(`${from.name} kicked the character`);
});

addCommand(
  "mute",
  { access: "gm", args: "NAME MINUTES", help: "Silences a player for so many minutes of play." },
  (event) => {
    const minutes = whole(event.args[1], 1, LONGEST_MUTE);
    if (minutes) order(event, "mute", minutes);
    else event.usage();
  },
);
ordered.add("mute", ({ player, from, detail: minutes }) => {
  player.after(MUTE_TIMER, minutes * MINUTE);
  notify(player, `You are muted for ${minutes} min.`);
  reply(from, `${player.name} is muted.`);
});

addCommand("unmute", { access: "gm", args: "NAME", help: "Lets a player speak." }, (event) => order(event, "unmute"));
ordered.add("unmute", ({ player, from }) => {
  if (player.timeLeft(MUTE_TIMER) !== null) player.after(MUTE_TIMER, 0);
  reply(from, `${player.name} is not muted.`);
});

behavior("player", null, { timers: { [MUTE_TIMER]: ({ self }) => notify(self, "You may speak again.") } });

addCommand(
  "ban character",
  { access: "gm", args: "NAME TIME [REASON]", help: "Bans its account for the likes of 1d12h, or with -1 for good." },
  (event) => (lengthOf(event.args[1]) ? changeBan(event, lengthOf(event.args[1])) : event.usage()),
);
addCommand("unban character", { access: "gm", args: "NAME", help: "Lifts the ban of its account." }, (event) =>
  event.args.length === 1 ? changeBan(event, 0) : event.usage(),
);

addCommand("pinfo", { access: "gm", args: "NAME", help: "Describes a player." }, (event) => order(event, "describe"));
ordered.add("describe", ({ player, from }) => {
  const { name, level, account, access, money, zone } = player;
  const kind = `${content.race(player.race)?.name} ${content.class(player.class)?.name}`;
  const place = content.area(zone)?.name ?? `map ${player.world.map}`;
  reply(from, `${name}: level ${level} ${kind} in ${place}, ${money} copper, account ${account} (${access}).`);
});

onRealmMessage("CMSG_WHOIS", ({ realm, member, message: { name } }) => {
  if (member.access !== "admin") return;
  const other = realm.findMember(name);
  const text = other ? `${other.name} is of account ${other.account} (${other.access}).` : "Nobody has that name.";
  member.send("SMSG_WHOIS", { text });
});

addCommand(
  "audit",
  { access: "admin", args: "[NAME]", help: "Shows the latest commands of all game masters, or of one." },
  async ({ player, args: [name] }) => {
    const from = senderOf(player);
    const where = name ? { name: (await findCharacter(name))?.name ?? name } : undefined;
    const found = await auditLog.find({ where, orderBy: "at", descending: true, limit: AUDIT_LINES });
    if (found.length === 0) reply(from, "Nothing is on record.");
    for (const { value } of found.reverse()) {
      const time = new Date(value.at).toISOString().slice(0, 19).replace("T", " ");
      reply(from, `${time} ${value.name}: ${value.line}${value.target && ` (on ${value.target})`}`);
    }
  },
);
