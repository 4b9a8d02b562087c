// What members read and write of their guild: the roster, notes and messages.
/** @import { Realm } from "realmsmith/host" */
/** @import { Fellow } from "./register.js" */
/** @import { Request } from "./requests.js" */
import { now } from "realmsmith/host";
import { GuildEvent, GuildRights } from "realmsmith/protocol";
import { DAY } from "../lib/time.js";
import { announce, description } from "./changes.js";
import { guildNumbered, hasRight, save } from "./register.js";
import { ANY_MEMBER, findFellow, isPlainLine, onGuildMessage, onMemberMessage } from "./requests.js";

const LONGEST = { note: 31, motd: 128, info: 500 };
/** The client takes 32 KB. This leaves room for the guild's own texts. */
const ROSTER_BYTES = 30_000;
/** An entry without its name and notes. */
const ENTRY_BYTES = 26;

/** No less than a text's bytes in UTF-8. @param {string} text */
function sizeOf(text) {
  return /^[ -~]*$/.test(text) ? text.length : 3 * text.length;
}

/** @param {Realm} realm @param {Fellow} fellow @param {boolean} withOfficerNote */
function entryOf(realm, fellow, withOfficerNote) {
  const { guid, name, rank, note, seen } = fellow;
  const member = realm.findMember(guid);
  const { level, zone } = member ?? fellow;
  const [online, daysOffline] = [member !== null, (now() - seen) / DAY];
  const officerNote = withOfficerNote ? fellow.officerNote : "";
  return { guid, name, rank, note, officerNote, level, zone, class: fellow.class, online, daysOffline };
}

/** Those who are online come first, in case not all fit. @param {Request} request */
export function sendRoster({ realm, member, guild, self }) {
  const withOfficerNotes = hasRight(guild, self, GuildRights.ViewOfficerNote);
  const entries = guild.members.map((fellow) => entryOf(realm, fellow, withOfficerNotes));
  let room = ROSTER_BYTES;
  const members = [...entries.filter(({ online }) => online), ...entries.filter(({ online }) => !online)].filter(
    ({ name, note, officerNote }) => {
      room -= ENTRY_BYTES + sizeOf(name + note + officerNote);
      return room >= 0;
    },
  );
  const ranks = { rights: guild.ranks.map(({ rights }) => rights) };
  member.send("SMSG_GUILD_ROSTER", { motd: guild.motd, info: guild.info, ranks, members });
}

/** @param {Request & { message: { name: string, note: string } }} request @param {"note" | "officerNote"} kind */
function writeNote(request, kind) {
  const fellow = findFellow(request, request.message.name);
  if (!fellow || !isPlainLine(request.message.note, LONGEST.note)) return;
  fellow[kind] = request.message.note;
  save(request.guild);
  sendRoster(request);
}

onGuildMessage("CMSG_GUILD_QUERY", ({ member, message }) => {
  const guild = guildNumbered(message.guild);
  if (guild) member.send("SMSG_GUILD_QUERY_RESPONSE", description(guild));
});

onMemberMessage("CMSG_GUILD_ROSTER", ANY_MEMBER, sendRoster);

onMemberMessage("CMSG_GUILD_INFO", ANY_MEMBER, ({ member, guild: { name, founded, members } }) => {
  const date = new Date(founded);
  const [day, month, year] = [date.getUTCDate(), date.getUTCMonth() + 1, date.getUTCFullYear()];
  const accounts = new Set(members.map(({ account }) => account)).size;
  member.send("SMSG_GUILD_INFO", { name, day, month, year, characters: members.length, accounts });
});

onMemberMessage("CMSG_GUILD_SET_PUBLIC_NOTE", GuildRights.EditNote, (request) => writeNote(request, "note"));
onMemberMessage("CMSG_GUILD_SET_OFFICER_NOTE", GuildRights.EditOfficerNote, (request) => {
  writeNote(request, "officerNote");
});

onMemberMessage("CMSG_GUILD_MOTD", GuildRights.SetMotd, ({ realm, guild, message }) => {
  const text = message.text ?? "";
  if (!isPlainLine(text, LONGEST.motd)) return;
  guild.motd = text;
  save(guild);
  announce(realm, guild, GuildEvent.Motd, [text]);
});

onMemberMessage("CMSG_GUILD_INFO_TEXT", GuildRights.EditInfo, ({ guild, message: { text } }) => {
  if (text.length > LONGEST.info) return;
  guild.info = text;
  save(guild);
});
