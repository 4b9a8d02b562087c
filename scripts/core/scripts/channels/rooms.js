// The realm's record of channels. Each team has its own, and one lasts for as long as somebody is in it.
/** @import { Guid, Member, Realm } from "realmsmith/host" */
/** @import { ServerMessages } from "realmsmith/protocol" */
import { defineState, events } from "realmsmith/host";
import { ChannelFlags, ChannelMemberFlags, ChannelNotice } from "realmsmith/protocol";
import { teamOf } from "../social/teams.js";

/**
 * @typedef {object} Channel
 * @property {string} key
 * @property {string} name As its first member spelt it.
 * @property {number} flags ChannelFlags.
 * @property {string} password
 * @property {boolean} announces Whether it tells of those who come and go.
 * @property {boolean} moderated Whether only moderators may speak.
 * @property {Guid | null} owner
 * @property {Record<Guid, number>} members Their ChannelMemberFlags, oldest first.
 * @property {Guid[]} banned
 */
/** @typedef {Omit<NonNullable<ServerMessages["SMSG_CHANNEL_NOTIFY"]>, "notice" | "channel">} Details */

const { General, NotLfg, Trade, City, Lfg, Custom } = ChannelFlags;
const { Owner, Moderator } = ChannelMemberFlags;

/** The client joins these by itself, and adds the zone to the name of some. @type {[RegExp, number][]} */
const BUILT_IN = [
  [/^(general - .+|localdefense - .+|worlddefense)$/i, General | NotLfg],
  [/^trade - .+$/i, General | NotLfg | Trade | City],
  [/^guildrecruitment - .+$/i, General | NotLfg | City],
  [/^lookingforgroup$/i, General | Lfg],
];

const rooms = defineState("channels", {
  initial: {
    byKey: /** @type {Record<string, Channel>} */ ({}),
    joined: /** @type {Record<Guid, string[]>} */ ({}),
  },
});

/** @param {Member} member @param {string} name */
function keyOf(member, name) {
  return `${teamOf(member)} ${name.toLowerCase()}`;
}

/** A channel of a member's team. One that nobody is in comes new, and is kept once it is entered.
 * @param {Realm} realm @param {Member} member @param {string} name @returns {Channel} */
export function channelNamed(realm, member, name) {
  const key = keyOf(member, name);
  const existing = rooms(realm).byKey[key];
  if (existing) return existing;
  const flags = BUILT_IN.find(([pattern]) => pattern.test(name))?.[1] ?? Custom;
  const announces = flags === Custom;
  return { key, name, flags, password: "", announces, moderated: false, owner: null, members: {}, banned: [] };
}

/** The channel, if the member is in it. Otherwise it is told so.
 * @param {Realm} realm @param {Member} member @param {string} name */
export function findJoined(realm, member, name) {
  const channel = rooms(realm).byKey[keyOf(member, name)];
  if (channel && member.guid in channel.members) return channel;
  tell(member, { name }, ChannelNotice.NotMember);
  return null;
}

/** @param {Realm} realm @param {Member} member */
export function countJoined(realm, member) {
  return rooms(realm).joined[member.guid]?.length ?? 0;
}

/** @param {Channel} channel */
export function guidsIn(channel) {
  return /** @type {Guid[]} */ (Object.keys(channel.members));
}

/** @param {Member} member @param {Channel} channel */
export function moderates(member, channel) {
  return member.access !== "player" || (channel.members[member.guid] & Moderator) !== 0;
}

/** @param {Member} member @param {{ name: string }} channel @param {number} notice @param {Details} [details] */
export function tell(member, { name }, notice, details) {
  member.send("SMSG_CHANNEL_NOTIFY", { ...details, notice, channel: name });
}

/** @param {Realm} realm @param {Channel} channel @param {number} notice @param {Details} details */
export function tellAll(realm, channel, notice, details) {
  const fields = { ...details, notice, channel: channel.name };
  for (const guid of guidsIn(channel)) realm.findMember(guid)?.send("SMSG_CHANNEL_NOTIFY", fields);
}

/** @param {Realm} realm @param {Channel} channel @param {Guid} player @param {number} flags @param {boolean} on */
export function setMode(realm, channel, player, flags, on) {
  const oldFlags = channel.members[player];
  const newFlags = on ? oldFlags | flags : oldFlags & ~flags;
  if (newFlags === oldFlags) return;
  channel.members[player] = newFlags;
  tellAll(realm, channel, ChannelNotice.ModeChange, { player, oldFlags, newFlags });
}

/** @param {Realm} realm @param {Channel} channel @param {Guid} player */
export function setOwner(realm, channel, player) {
  const previous = channel.owner;
  if (previous === player) return;
  channel.owner = player;
  if (previous && previous in channel.members) setMode(realm, channel, previous, Owner, false);
  setMode(realm, channel, player, Owner | Moderator, true);
  if (previous) tellAll(realm, channel, ChannelNotice.OwnerChanged, { player });
}

/** @param {Realm} realm @param {Channel} channel @param {Member} member */
export function enter(realm, channel, member) {
  const { byKey, joined } = rooms(realm);
  const { guid } = member;
  if (channel.announces) tellAll(realm, channel, ChannelNotice.Joined, { player: guid });
  byKey[channel.key] = channel;
  channel.members[guid] = 0;
  joined[guid] = [...(joined[guid] ?? []), channel.key];
  tell(member, channel, ChannelNotice.YouJoined, { flags: channel.flags });
  if (channel.flags === Custom && !channel.owner) setOwner(realm, channel, guid);
}

/** @param {Realm} realm @param {Channel} channel @param {Guid} guid */
export function leave(realm, channel, guid, announced = channel.announces) {
  const { byKey, joined } = rooms(realm);
  delete channel.members[guid];
  joined[guid] = joined[guid].filter((key) => key !== channel.key);
  const [heir] = guidsIn(channel);
  if (!heir) delete byKey[channel.key];
  if (announced) tellAll(realm, channel, ChannelNotice.Left, { player: guid });
  if (heir && channel.owner === guid) setOwner(realm, channel, heir);
}

events.memberOffline.add(({ realm, member: { guid } }) => {
  const { byKey, joined } = rooms(realm);
  for (const key of joined[guid] ?? []) leave(realm, byKey[key], guid);
  delete joined[guid];
});
