// Coming into a guild, and going out of it.
/** @import { Guid } from "realmsmith/host" */
/** @import { Guild } from "./register.js" */

import { GuildCommand, GuildResult, GuildRights } from "realmsmith/protocol";
import { ignores } from "../social/contacts.js";
import { defineInvitations } from "../social/invitations.js";
import { teamOf } from "../social/teams.js";
import { disband, foundGuild, joinGuild, leaveGuild, MOST_MEMBERS } from "./changes.js";
import { LEADER } from "./membership.js";
import { guildNumbered, guildOf } from "./register.js";
import { ANY_MEMBER, answer, findJunior, LEADER_ONLY, onGuildMessage, onMemberMessage } from "./requests.js";

const invitations = defineInvitations("guildInvitations");

/** @param {Guild} guild @param {{ guid: Guid, race: number }} guest @returns {number} A GuildResult. */
export function admissionOf(guild, guest) {
  if (teamOf(guest) !== guild.team) return GuildResult.NotAllied;
  if (guildOf(guest.guid)) return GuildResult.AlreadyInGuild;
  return guild.members.length < MOST_MEMBERS ? GuildResult.Success : GuildResult.Internal;
}

// Players need a charter.
onGuildMessage("CMSG_GUILD_CREATE", ({ realm, member, message: { name } }) => {
  const result = member.access === "player" ? GuildResult.Permissions : foundGuild(realm, name, member);
  answer(member, result, result === GuildResult.AlreadyInGuild ? member.name : name, GuildCommand.Create);
});

onMemberMessage("CMSG_GUILD_INVITE", GuildRights.Invite, ({ realm, member, guild, message: { name } }) => {
  const guest = realm.findMember(name);
  if (!guest) return answer(member, GuildResult.PlayerNotFound, name);
  if (ignores(realm, guest.guid, member.guid)) return answer(member, GuildResult.IgnoringYou, guest.name);
  const result = invitations.find(realm, guest) ? GuildResult.AlreadyInvited : admissionOf(guild, guest);
  answer(member, result, guest.name);
  if (result !== GuildResult.Success) return;
  invitations.extend(realm, member, guest, guild.id);
  guest.send("SMSG_GUILD_INVITE", { name: member.name, guild: guild.name });
});

onGuildMessage("CMSG_GUILD_ACCEPT", ({ realm, member }) => {
  const guild = guildNumbered(invitations.take(realm, member)?.to ?? 0);
  if (!guild) return;
  const result = admissionOf(guild, member);
  if (result === GuildResult.Success) joinGuild(realm, guild, member);
  else answer(member, result, member.name);
});

onGuildMessage("CMSG_GUILD_DECLINE", ({ realm, member }) => {
  const invitation = invitations.take(realm, member);
  if (invitation) realm.findMember(invitation.host)?.send("SMSG_GUILD_DECLINE", { name: member.name });
});

onMemberMessage("CMSG_GUILD_LEAVE", ANY_MEMBER, ({ realm, member, guild, self }) => {
  const needed = self.rank === LEADER && guild.members.length > 1;
  answer(member, needed ? GuildResult.Permissions : GuildResult.Success, guild.name, GuildCommand.Quit);
  if (!needed) leaveGuild(realm, guild, self);
});

onMemberMessage("CMSG_GUILD_REMOVE", GuildRights.Remove, (request) => {
  const fellow = findJunior(request, request.message.name);
  if (fellow) leaveGuild(request.realm, request.guild, fellow, request.self.name);
});

onMemberMessage("CMSG_GUILD_DISBAND", LEADER_ONLY, ({ realm, guild }) => disband(realm, guild));
