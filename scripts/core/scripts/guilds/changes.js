// Every change to who is in a guild goes through here, and reaches the clients, the worlds and the character list.
/** @import { Guid, Hook, Realm } from "realmsmith/host" */
/** @import { Fellow, Guild, Recruit } from "./register.js" */
import { defineState, describeGuild, events, hook, listGuild, now } from "realmsmith/host";
import { GuildEvent, GuildResult, GuildRights } from "realmsmith/protocol";
import { teamOf } from "../social/teams.js";
import { guildAsked, guildNews, LEADER } from "./membership.js";
import {
  addFellow,
  allGuilds,
  dropFellow,
  guildNamed,
  guildOf,
  guildsLoaded,
  isGuildName,
  placeOf,
  save,
} from "./register.js";

export const MOST_MEMBERS = 500;
export const ALL_RIGHTS = 0xf_f1ff;
export const CHAT_RIGHTS = GuildRights.Always | GuildRights.Listen | GuildRights.Speak;
const OFFICER = 1;
const FIRST_RANKS = ["Guild Master", "Officer", "Veteran", "Member", "Initiate"];

/** A guild is about to be founded. Cancel to refuse its name.
 * @type {Hook<{ realm: Realm, name: string, leader: Guid }>} */
export const guildFounding = hook("guild.founding");

/** Clients remember a guild by its number, so none is used twice. */
const numbering = defineState("guildNumbers", { saved: true, initial: { last: 0 } });

/** @param {Realm} realm @param {Guild} guild @param {(fellow: Fellow) => boolean} [wanted] */
export function onlineFellows(realm, guild, wanted) {
  return guild.members.flatMap((fellow) => ((wanted?.(fellow) ?? true) && realm.findMember(fellow.guid)) || []);
}

/** @param {Realm} realm @param {Guild} guild @param {number} event @param {string[]} texts @param {Guid} [guid] */
export function announce(realm, guild, event, texts, guid) {
  for (const member of onlineFellows(realm, guild)) member.send("SMSG_GUILD_EVENT", { event, texts, guid });
}

/** @param {Guild} guild */
export function description({ id, name, ranks, emblem }) {
  return { guild: id, name, ranks: ranks.map((rank) => rank.name), emblem };
}

/** Saves a guild whose ranks or emblem have changed. @param {Realm} realm @param {Guild} guild */
export function republish(realm, guild) {
  const answer = description(guild);
  save(guild);
  describeGuild(guild.id, answer);
  for (const member of onlineFellows(realm, guild)) member.send("SMSG_GUILD_QUERY_RESPONSE", answer);
}

/** @param {Guild} guild @param {Recruit} recruit @param {number} rank */
function enrol(guild, recruit, rank) {
  const { guid, account, name, level, zone } = recruit;
  const fellow = { guid, account, name, level, zone, class: recruit.class };
  addFellow(guild, { ...fellow, rank, seen: now(), note: "", officerNote: "" });
  listGuild(guid, guild.id);
  guildNews.toPlayer(guid, { id: guild.id, rank, motd: guild.motd });
}

/** @param {Guild} guild @param {Fellow} fellow */
function strikeOff(guild, fellow) {
  dropFellow(guild, fellow);
  listGuild(fellow.guid, 0);
  guildNews.toPlayer(fellow.guid, { id: 0, rank: 0 });
}

/** @param {Realm} realm @param {string} name @param {Recruit & { race: number }} leader
 * @param {Recruit[]} signers None of them is in a guild. @returns {number} A GuildResult. */
export function foundGuild(realm, name, leader, signers = []) {
  if (guildOf(leader.guid)) return GuildResult.AlreadyInGuild;
  if (guildNamed(name)) return GuildResult.NameExists;
  if (!isGuildName(name) || !guildFounding.run({ realm, name, leader: leader.guid })) return GuildResult.NameInvalid;
  // After a crash the records may be ahead of the realm's state.
  const id = allGuilds().reduce((last, guild) => Math.max(last, guild.id), numbering(realm).last) + 1;
  numbering(realm).last = id;
  /** @type {Guild} */
  const guild = {
    id,
    name,
    key: name.toLowerCase(),
    team: teamOf(leader),
    founded: now(),
    motd: "",
    info: "",
    emblem: { style: 0, color: 0, borderStyle: 0, borderColor: 0, background: 0 },
    ranks: FIRST_RANKS.map((title, rank) => ({ name: title, rights: rank <= OFFICER ? ALL_RIGHTS : CHAT_RIGHTS })),
    members: [],
  };
  enrol(guild, leader, LEADER);
  for (const signer of signers) enrol(guild, signer, guild.ranks.length - 1);
  republish(realm, guild);
  return GuildResult.Success;
}

/** @param {Realm} realm @param {Guild} guild @param {Recruit} recruit */
export function joinGuild(realm, guild, recruit) {
  enrol(guild, recruit, guild.ranks.length - 1);
  save(guild);
  announce(realm, guild, GuildEvent.Joined, [recruit.name], recruit.guid);
}

/** @param {Guild} guild @param {Fellow} fellow @param {number} rank */
export function setRank(guild, fellow, rank) {
  fellow.rank = rank;
  guildNews.toPlayer(fellow.guid, { id: guild.id, rank });
  save(guild);
}

/** @param {Realm} realm @param {Guild} guild @param {Fellow} heir */
export function handOver(realm, guild, heir) {
  const leader = guild.members.find(({ rank }) => rank === LEADER);
  if (!leader || leader === heir) return;
  leader.rank = OFFICER;
  guildNews.toPlayer(leader.guid, { id: guild.id, rank: OFFICER });
  setRank(guild, heir, LEADER);
  announce(realm, guild, GuildEvent.LeaderChanged, [leader.name, heir.name]);
}

/** @param {Realm} realm @param {Guild} guild */
export function disband(realm, guild) {
  announce(realm, guild, GuildEvent.Disbanded, []);
  for (const fellow of guild.members) strikeOff(guild, fellow);
  save(guild);
  describeGuild(guild.id, null);
}

/** A leader is followed by the highest in rank. @param {Realm} realm @param {Guild} guild @param {Fellow} fellow
 * @param {string} [remover] The name of whoever has thrown it out. */
export function leaveGuild(realm, guild, fellow, remover) {
  const [heir] = guild.members.filter((other) => other !== fellow).sort((a, b) => a.rank - b.rank);
  if (!heir) return disband(realm, guild);
  if (fellow.rank === LEADER) handOver(realm, guild, heir);
  if (remover) announce(realm, guild, GuildEvent.Removed, [fellow.name, remover]);
  else announce(realm, guild, GuildEvent.Left, [fellow.name], fellow.guid);
  strikeOff(guild, fellow);
  save(guild);
}

/** @param {Realm} realm @param {Guid} guid @param {Partial<Fellow>} latest @param {number} event */
function signOnOrOff(realm, guid, latest, event) {
  const place = placeOf(guid);
  if (!place) return null;
  const { name } = Object.assign(place.self, latest);
  for (const member of onlineFellows(realm, place.guild, (fellow) => fellow !== place.self)) {
    member.send("SMSG_GUILD_EVENT", { event, texts: [name], guid });
  }
  return place;
}

events.memberOnline.add(async ({ realm, member: { guid, name } }) => {
  await guildsLoaded();
  const place = signOnOrOff(realm, guid, { name, seen: now() }, GuildEvent.SignedOn);
  if (place) guildNews.toPlayer(guid, { id: place.guild.id, rank: place.self.rank, motd: place.guild.motd });
});

events.memberOffline.add(async ({ realm, member: { guid, level, zone } }) => {
  await guildsLoaded();
  const place = signOnOrOff(realm, guid, { level, zone, seen: now() }, GuildEvent.SignedOff);
  if (place) await save(place.guild);
});

guildAsked.onRealm(async ({ data: { guid } }) => {
  await guildsLoaded();
  const place = placeOf(guid);
  guildNews.toPlayer(guid, { id: place?.guild.id ?? 0, rank: place?.self.rank ?? 0 });
});

events.characterDeleted.add(async ({ realm, guid }) => {
  await guildsLoaded();
  const place = placeOf(guid);
  if (place) leaveGuild(realm, place.guild, place.self);
});
