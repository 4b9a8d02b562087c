// What all of a guild's requests begin with.
/** @import { Member, Realm } from "realmsmith/host" */
/** @import { RealmRequests } from "realmsmith/protocol" */
/** @import { Fellow, Guild } from "./register.js" */
import { onRealmMessage } from "realmsmith/host";
import { GuildCommand, GuildResult } from "realmsmith/protocol";
import { LEADER } from "./membership.js";
import { fellowNamed, guildsLoaded, hasRight, placeOf } from "./register.js";

/** @typedef {{ realm: Realm, member: Member, guild: Guild, self: Fellow }} Request */

export const ANY_MEMBER = 0;
export const LEADER_ONLY = -1;

/** @param {Pick<Member, "send">} client @param {number} result A GuildResult. @param {number} command */
export function answer(client, result, name = "", command = GuildCommand.Invite) {
  client.send("SMSG_GUILD_COMMAND_RESULT", { command, name, result });
}

/** Handles a message once the guilds are loaded.
 * @template {keyof RealmRequests} N @param {N} name
 * @param {(request: { realm: Realm, member: Member, message: RealmRequests[N] }) => unknown} handler */
export function onGuildMessage(name, handler) {
  onRealmMessage(name, async ({ realm, member, message }) => {
    await guildsLoaded();
    if (member.exists) handler({ realm, member, message });
  });
}

/** Handles a message from a guild's member that has a right, and refuses it from anybody else.
 * @template {keyof RealmRequests} N @param {N} name @param {number} right
 * @param {(request: Request & { message: RealmRequests[N] }) => unknown} handler */
export function onMemberMessage(name, right, handler) {
  onGuildMessage(name, (request) => {
    const place = placeOf(request.member.guid);
    if (!place) return answer(request.member, GuildResult.YouAreNotInGuild, "", GuildCommand.Create);
    const allowed = right === LEADER_ONLY ? place.self.rank === LEADER : hasRight(place.guild, place.self, right);
    if (allowed) handler({ ...request, ...place });
    else answer(request.member, GuildResult.Permissions);
  });
}

/** The member that a request names, online or not. If there is none, the sender is told.
 * @param {Request} request @param {string} name */
export function findFellow({ member, guild }, name) {
  const fellow = fellowNamed(guild, name);
  if (!fellow) answer(member, GuildResult.NotInGuild, name);
  return fellow;
}

/** As findFellow, for one of a lower rank than the sender's. @param {Request} request @param {string} name */
export function findJunior(request, name) {
  const fellow = findFellow(request, name);
  if (!fellow || fellow.rank > request.self.rank) return fellow;
  answer(request.member, GuildResult.RankTooHigh, fellow.name);
  return undefined;
}

/** Whether a text fits, and has none of the client's markup that could forge a line.
 * @param {string} text @param {number} longest */
export function isPlainLine(text, longest) {
  return text.length <= longest && !/[\r\n]|\|n/.test(text);
}
