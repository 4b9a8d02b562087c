/** @import { Fellow } from "./register.js" */
/** @import { Request } from "./requests.js" */
import { GuildEvent, GuildResult, GuildRights } from "realmsmith/protocol";
import { ALL_RIGHTS, announce, CHAT_RIGHTS, handOver, republish, setRank } from "./changes.js";
import { LEADER } from "./membership.js";
import { answer, findFellow, findJunior, isPlainLine, LEADER_ONLY, onMemberMessage } from "./requests.js";
import { sendRoster } from "./roster.js";

const FEWEST_RANKS = 5;
const MOST_RANKS = 10;
const LONGEST_TITLE = 15;

/** @param {string} name */
function isTitle(name) {
  // The client takes the first empty name for the end of the ranks.
  return name !== "" && isPlainLine(name, LONGEST_TITLE);
}

/** @param {Request} request @param {Fellow} fellow @param {number} rank @param {number} event */
function move({ realm, guild, self }, fellow, rank, event) {
  setRank(guild, fellow, rank);
  announce(realm, guild, event, [self.name, fellow.name, guild.ranks[rank].name]);
}

/** @param {Request} request */
function showRanks(request) {
  republish(request.realm, request.guild);
  sendRoster(request);
}

onMemberMessage("CMSG_GUILD_PROMOTE", GuildRights.Promote, (request) => {
  const fellow = findJunior(request, request.message.name);
  if (!fellow) return;
  if (fellow.rank - 1 === request.self.rank) answer(request.member, GuildResult.RankTooHigh, fellow.name);
  else move(request, fellow, fellow.rank - 1, GuildEvent.Promotion);
});

onMemberMessage("CMSG_GUILD_DEMOTE", GuildRights.Demote, (request) => {
  const fellow = findJunior(request, request.message.name);
  if (!fellow) return;
  if (fellow.rank + 1 === request.guild.ranks.length) answer(request.member, GuildResult.RankTooLow, fellow.name);
  else move(request, fellow, fellow.rank + 1, GuildEvent.Demotion);
});

onMemberMessage("CMSG_GUILD_LEADER", LEADER_ONLY, (request) => {
  const heir = findFellow(request, request.message.name);
  if (heir) handOver(request.realm, request.guild, heir);
});

onMemberMessage("CMSG_GUILD_RANK", LEADER_ONLY, (request) => {
  const { rank, rights, name } = request.message;
  if (rank >= request.guild.ranks.length || !isTitle(name)) return;
  request.guild.ranks[rank] = { name, rights: rank === LEADER ? ALL_RIGHTS : rights & ALL_RIGHTS };
  showRanks(request);
});

onMemberMessage("CMSG_GUILD_ADD_RANK", LEADER_ONLY, (request) => {
  const { name } = request.message;
  if (request.guild.ranks.length >= MOST_RANKS || !isTitle(name)) return;
  request.guild.ranks.push({ name, rights: CHAT_RIGHTS });
  showRanks(request);
});

onMemberMessage("CMSG_GUILD_DEL_RANK", LEADER_ONLY, (request) => {
  const { ranks, members } = request.guild;
  if (ranks.length <= FEWEST_RANKS) return;
  if (members.some(({ rank }) => rank === ranks.length - 1)) return answer(request.member, GuildResult.RankInUse);
  ranks.pop();
  showRanks(request);
});
