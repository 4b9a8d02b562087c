// What any member of a channel can do.
/** @import { Guid, Hook, Member, Realm, Topic } from "realmsmith/host" */
/** @import { Channel } from "./rooms.js" */
import { hook, onRealmMessage, topic } from "realmsmith/host";
import { ChannelFlags, ChannelMemberFlags, ChannelNotice, ChatType } from "realmsmith/protocol";
import { lineSent, tongueOf } from "../chat/requests.js";
import { chatTag } from "../chat/speech.js";
import { ignores } from "../social/contacts.js";
import { teamOf } from "../social/teams.js";
import { channelNamed, countJoined, enter, findJoined, guidsIn, leave, moderates, tell } from "./rooms.js";

/** The client's ten, and room for it to join a new zone's before it leaves the old. */
const MOST_JOINED = 16;
export const LONGEST_PASSWORD = 31;
/** A digit would be taken for a channel's number, and a bar starts the client's markup. */
const CHANNEL_NAME = /^[^\s\d|][^|\r\n]{0,63}$/;
/** Keeps a list within one message. */
const MOST_LISTED = 3000;

/** A member is about to join a channel. Cancel to keep it out.
 * @type {Hook<{ realm: Realm, member: Member, channel: string }>} */
export const channelJoining = hook("channel.joining");

/** @type {Topic<{ sender: Guid, channel: string, language: number, text: string, tag: number }>} */
const lines = topic("channel.line");

/** @param {Realm} realm @param {Member} member @param {Channel} channel @param {string} password */
function findObstacle(realm, member, channel, password) {
  if (!CHANNEL_NAME.test(channel.name)) return ChannelNotice.InvalidName;
  if (channel.banned.includes(member.guid)) return ChannelNotice.Banned;
  if (channel.password !== "" && channel.password !== password) return ChannelNotice.WrongPassword;
  if (password.length > LONGEST_PASSWORD) return ChannelNotice.WrongPassword;
  if (countJoined(realm, member) >= MOST_JOINED) return ChannelNotice.Throttled;
  return channelJoining.run({ realm, member, channel: channel.name }) ? null : ChannelNotice.Banned;
}

onRealmMessage("CMSG_JOIN_CHANNEL", ({ realm, member, message: { channel: name, password } }) => {
  const channel = channelNamed(realm, member, name);
  const custom = channel.flags === ChannelFlags.Custom;
  if (member.guid in channel.members) {
    if (custom) tell(member, channel, ChannelNotice.PlayerAlreadyMember, { player: member.guid });
    return;
  }
  const obstacle = findObstacle(realm, member, channel, password);
  if (obstacle !== null) return tell(member, channel, obstacle);
  if (custom && !channel.owner) channel.password = password;
  enter(realm, channel, member);
});

onRealmMessage("CMSG_LEAVE_CHANNEL", ({ realm, member, message }) => {
  const channel = findJoined(realm, member, message.channel);
  if (!channel) return;
  tell(member, channel, ChannelNotice.YouLeft);
  leave(realm, channel, member.guid);
});

onRealmMessage("CMSG_CHANNEL_LIST", ({ realm, member, message }) => {
  const channel = findJoined(realm, member, message.channel);
  if (!channel) return;
  const listed = guidsIn(channel).slice(0, MOST_LISTED);
  const members = listed.map((guid) => ({ guid, flags: channel.members[guid] }));
  member.send("SMSG_CHANNEL_LIST", { channel: channel.name, flags: channel.flags, members });
});

onRealmMessage("CMSG_CHANNEL_OWNER", ({ realm, member, message }) => {
  const channel = findJoined(realm, member, message.channel);
  const owner = channel?.owner && realm.findMember(channel.owner);
  if (channel) tell(member, channel, ChannelNotice.ChannelOwner, { name: owner ? owner.name : "Nobody" });
});

onRealmMessage("CMSG_CHANNEL_INVITE", ({ realm, member, message: { channel: channelName, name } }) => {
  const channel = findJoined(realm, member, channelName);
  if (!channel) return;
  const guest = realm.findMember(name);
  if (!guest) return tell(member, channel, ChannelNotice.PlayerNotFound, { name });
  if (teamOf(guest) !== teamOf(member)) return tell(member, channel, ChannelNotice.InviteWrongFaction);
  if (guest.guid in channel.members) {
    return tell(member, channel, ChannelNotice.PlayerAlreadyMember, { player: guest.guid });
  }
  if (channel.banned.includes(guest.guid)) return tell(member, channel, ChannelNotice.PlayerInviteBanned, { name });
  if (!ignores(realm, guest.guid, member.guid)) tell(guest, channel, ChannelNotice.Invite, { player: member.guid });
  tell(member, channel, ChannelNotice.PlayerInvited, { name: guest.name });
});

lineSent.add(ChatType.Channel, (line) => {
  const { player, channel, text } = line;
  const language = tongueOf(line);
  if (language !== null) lines.toRealm({ sender: player.guid, channel, language, text, tag: chatTag(player) });
});

lines.onRealm(({ realm, data }) => {
  const speaker = realm.findMember(data.sender);
  const channel = speaker && findJoined(realm, speaker, data.channel);
  if (!speaker || !channel) return;
  if (channel.members[speaker.guid] & ChannelMemberFlags.Muted) return tell(speaker, channel, ChannelNotice.Muted);
  if (channel.moderated && !moderates(speaker, channel)) return tell(speaker, channel, ChannelNotice.NotModerator);
  const line = { ...data, type: ChatType.Channel, channel: channel.name };
  for (const guid of guidsIn(channel)) {
    if (!ignores(realm, guid, data.sender)) realm.findMember(guid)?.send("SMSG_MESSAGECHAT", line);
  }
});
