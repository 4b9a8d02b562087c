// What a channel's owner and moderators can do. A game master moderates any channel that it is in.
/** @import { Member, Realm } from "realmsmith/host" */
/** @import { Channel } from "./rooms.js" */
import { findCharacter, onRealmMessage } from "realmsmith/host";
import { ChannelFlags, ChannelMemberFlags, ChannelNotice } from "realmsmith/protocol";
import { LONGEST_PASSWORD } from "./requests.js";
import { findJoined, leave, moderates, setMode, setOwner, tell, tellAll } from "./rooms.js";

/** @typedef {{ realm: Realm, member: Member, message: { channel: string } }} Request */
/** @typedef {Request & { message: { name: string } }} RequestAbout */

const { Moderator, Muted } = ChannelMemberFlags;
/** The oldest ban lapses after so many. */
const MOST_BANS = 200;

/** @param {Request} request */
function findModerated({ realm, member, message }) {
  const channel = findJoined(realm, member, message.channel);
  if (!channel || moderates(member, channel)) return channel;
  tell(member, channel, ChannelNotice.NotModerator);
  return null;
}

/** @param {Member} member @param {Channel} channel */
function rules(member, channel) {
  return member.access !== "player" || channel.owner === member.guid;
}

/** The channel that a request's sender moderates and the member that it names, or null after telling it why not.
 * @param {RequestAbout} request */
function findSubject(request) {
  const { realm, member, message } = request;
  const channel = findModerated(request);
  if (!channel) return null;
  const subject = realm.findMember(message.name);
  if (!subject || !(subject.guid in channel.members)) {
    tell(member, channel, ChannelNotice.PlayerNotFound, { name: message.name });
  } else if (subject.guid === channel.owner && !rules(member, channel)) tell(member, channel, ChannelNotice.NotOwner);
  else return { channel, guid: subject.guid };
  return null;
}

/** @param {RequestAbout} request @param {number} flag @param {boolean} on */
function changeMode(request, flag, on) {
  const found = findSubject(request);
  // An owner is always a moderator.
  if (!found || (flag === Moderator && found.guid === found.channel.owner)) return;
  setMode(request.realm, found.channel, found.guid, flag, on);
}

/** @param {RequestAbout} request @param {boolean} ban */
function expel(request, ban) {
  const found = findSubject(request);
  if (!found) return;
  const { channel, guid } = found;
  if (ban) channel.banned = [...channel.banned, guid].slice(-MOST_BANS);
  const notice = ban ? ChannelNotice.PlayerBanned : ChannelNotice.PlayerKicked;
  tellAll(request.realm, channel, notice, { player: guid, moderator: request.member.guid });
  leave(request.realm, channel, guid, false);
}

/** @param {Request} request @param {"announces" | "moderated"} setting @param {number} on @param {number} off */
function toggle(request, setting, on, off) {
  const channel = findModerated(request);
  if (!channel) return;
  channel[setting] = !channel[setting];
  tellAll(request.realm, channel, channel[setting] ? on : off, { player: request.member.guid });
}

onRealmMessage("CMSG_CHANNEL_MODERATOR", (request) => changeMode(request, Moderator, true));
onRealmMessage("CMSG_CHANNEL_UNMODERATOR", (request) => changeMode(request, Moderator, false));
onRealmMessage("CMSG_CHANNEL_MUTE", (request) => changeMode(request, Muted, true));
onRealmMessage("CMSG_CHANNEL_UNMUTE", (request) => changeMode(request, Muted, false));
onRealmMessage("CMSG_CHANNEL_KICK", (request) => expel(request, false));
onRealmMessage("CMSG_CHANNEL_BAN", (request) => expel(request, true));
onRealmMessage("CMSG_CHANNEL_ANNOUNCEMENTS", (request) => {
  toggle(request, "announces", ChannelNotice.AnnouncementsOn, ChannelNotice.AnnouncementsOff);
});
onRealmMessage("CMSG_CHANNEL_MODERATE", (request) => {
  toggle(request, "moderated", ChannelNotice.ModerationOn, ChannelNotice.ModerationOff);
});

onRealmMessage("CMSG_CHANNEL_UNBAN", async (request) => {
  const { realm, member, message } = request;
  const subject = await findCharacter(message.name);
  const channel = member.exists && findModerated(request);
  if (!channel) return;
  if (!subject || !channel.banned.includes(subject.guid)) {
    return tell(member, channel, ChannelNotice.PlayerNotBanned, { name: message.name });
  }
  channel.banned = channel.banned.filter((guid) => guid !== subject.guid);
  tellAll(realm, channel, ChannelNotice.PlayerUnbanned, { player: subject.guid, moderator: member.guid });
});

onRealmMessage("CMSG_CHANNEL_PASSWORD", (request) => {
  const { password } = request.message;
  const channel = findModerated(request);
  if (channel?.flags !== ChannelFlags.Custom || password.length > LONGEST_PASSWORD) return;
  channel.password = password;
  tellAll(request.realm, channel, ChannelNotice.PasswordChanged, { player: request.member.guid });
});

onRealmMessage("CMSG_CHANNEL_SET_OWNER", (request) => {
  const found = findSubject(request);
  if (!found) return;
  const { channel, guid } = found;
  if (channel.owner && rules(request.member, channel)) setOwner(request.realm, channel, guid);
  else tell(request.member, channel, ChannelNotice.NotOwner);
});
