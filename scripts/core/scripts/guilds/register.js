// The realm's record of guilds. Each is one saved record, so that no change is ever half written.
/** @import { Collection, Guid } from "realmsmith/host" */
import { collection } from "realmsmith/host";
import { GuildRights } from "realmsmith/protocol";
import { LEADER } from "./membership.js";

/** @typedef {{ guid: Guid, account: number, name: string, class: number, level: number, zone: number }} Recruit */
/** `seen` is when it was last online. @typedef {Recruit & { seen: number, rank: number, note: string, officerNote: string }} Fellow */
/** @typedef {{ style: number, color: number, borderStyle: number, borderColor: number, background: number }} Emblem */
/**
 * @typedef {object} Guild
 * @property {number} id
 * @property {string} name
 * @property {string} key The name in lower case.
 * @property {string} team
 * @property {number} founded
 * @property {string} motd
 * @property {string} info
 * @property {Emblem} emblem
 * @property {{ name: string, rights: number }[]} ranks From the leader down.
 * @property {Fellow[]} members
 */

const PAGE = 50;
const WORD = /^[a-zà-öø-žа-яё\u4e00-\u9fff\uac00-\ud7a3]+$/;
const NAME_LENGTH = { least: 2, most: 24 };

/** @type {Collection<Guild>} */
const records = collection("guilds", { indexes: ["key"] });

// A copy of the records, too large for state. It is read again after a reload.
/** @type {Map<number, Guild>} */
const byId = new Map();
/** @type {Map<Guid, Guild>} */
const byMember = new Map();
/** @type {Promise<void> | null} */
let loading = null;

async function load() {
  for (let offset = 0, more = true; more; offset += PAGE) {
    const page = await records.find({ offset, limit: PAGE });
    for (const { value: guild } of page) {
      byId.set(guild.id, guild);
      for (const { guid } of guild.members) byMember.set(guid, guild);
    }
    more = page.length === PAGE;
  }
}

/** To be awaited on the realm before anything else here is used. */
export function guildsLoaded() {
  loading ??= load().catch((error) => {
    loading = null;
    throw error;
  });
  return loading;
}

/** @param {Guid} guid */
export function guildOf(guid) {
  return byMember.get(guid);
}

/** @param {number} id */
export function guildNumbered(id) {
  return byId.get(id);
}

export function allGuilds() {
  return [...byId.values()];
}

/** @param {string} name */
export function guildNamed(name) {
  const key = name.toLowerCase();
  return allGuilds().find((guild) => guild.key === key);
}

/** Words of letters, with one space between them. @param {string} name */
export function isGuildName(name) {
  const words = name.toLowerCase().split(" ");
  return name.length >= NAME_LENGTH.least && name.length <= NAME_LENGTH.most && words.every((word) => WORD.test(word));
}

/** Can be asked in a world too. @param {string} name */
export async function isNameTaken(name) {
  return (await records.count({ where: { key: name.toLowerCase() } })) > 0;
}

/** @param {Guild} guild @param {string} name */
export function fellowNamed(guild, name) {
  const wanted = name.toLowerCase();
  return guild.members.find((fellow) => fellow.name.toLowerCase() === wanted);
}

/** @param {Guid} guid @returns {{ guild: Guild, self: Fellow } | null} */
export function placeOf(guid) {
  const guild = byMember.get(guid);
  const self = guild?.members.find((fellow) => fellow.guid === guid);
  return guild && self ? { guild, self } : null;
}

/** @param {Guild} guild @param {Fellow} fellow @param {number} right One of the GuildRights, or 0 for none. */
export function hasRight(guild, { rank }, right) {
  return rank === LEADER || ((guild.ranks[rank].rights | GuildRights.Always) & right) === right;
}

/** @param {Guild} guild @param {Fellow} fellow */
export function addFellow(guild, fellow) {
  guild.members.push(fellow);
  byMember.set(fellow.guid, guild);
}

/** @param {Guild} guild @param {Fellow} fellow */
export function dropFellow(guild, fellow) {
  guild.members = guild.members.filter((other) => other !== fellow);
  byMember.delete(fellow.guid);
}

/** Writes a guild, or deletes one that has no members left. A failure is logged. @param {Guild} guild */
export function save(guild) {
  const key = String(guild.id);
  if (guild.members.length === 0) {
    byId.delete(guild.id);
    return records.delete(key);
  }
  byId.set(guild.id, guild);
  return records.put(key, guild);
}
