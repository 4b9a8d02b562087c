// A guild's name is the rest of the line. MaNGOS has it in quotes, which are dropped.
/** @import { RealmCommand } from "./realm.js" */
import { findCharacter } from "realmsmith/host";
import { GuildResult } from "realmsmith/protocol";
import { disband, foundGuild, handOver, joinGuild, leaveGuild, setRank } from "../guilds/changes.js";
import { admissionOf } from "../guilds/joining.js";
import { LEADER } from "../guilds/membership.js";
import { guildNamed, guildsLoaded, placeOf } from "../guilds/register.js";
import { whole } from "./arguments.js";
import { addRealmCommand } from "./realm.js";

const PROBLEMS = new Map([
  [GuildResult.AlreadyInGuild, "That character is in a guild."],
  [GuildResult.NameExists, "That name is taken."],
  [GuildResult.NameInvalid, "A guild's name is 2 to 24 letters and spaces."],
  [GuildResult.NotAllied, "That character is of the other team."],
  [GuildResult.Internal, "That guild is full."],
]);
const NO_GUILD = "There is no such guild.";

/** @param {string[]} words */
function guildName(words) {
  return words.join(" ").replaceAll('"', "");
}

/** @param {string} verb @param {string} args @param {string} help
 * @param {(character: NonNullable<Awaited<ReturnType<typeof findCharacter>>>, command: RealmCommand) => string} act */
function addMemberCommand(verb, args, help, act) {
  addRealmCommand(`guild ${verb}`, { access: "gm", args, help }, async (command) => {
    await guildsLoaded();
    const character = await findCharacter(command.args[0]);
    return character ? act(character, command) : `There is no character ${command.args[0]}.`;
  });
}

addMemberCommand("create", "LEADER GUILD", "Founds a guild without a charter.", (leader, { realm, args }) => {
  const name = guildName(args.slice(1));
  return PROBLEMS.get(foundGuild(realm, name, leader)) ?? `${leader.name} leads ${name}.`;
});

addMemberCommand("invite", "NAME GUILD", "Puts a character in a guild.", (character, { realm, args }) => {
  const guild = guildNamed(guildName(args.slice(1)));
  if (!guild) return NO_GUILD;
  const problem = PROBLEMS.get(admissionOf(guild, character));
  if (!problem) joinGuild(realm, guild, character);
  return problem ?? `${character.name} is in ${guild.name}.`;
});

addMemberCommand("uninvite", "NAME", "Takes a character out of its guild.", ({ guid, name }, { realm, from }) => {
  const place = placeOf(guid);
  if (place) leaveGuild(realm, place.guild, place.self, from.name);
  return `${name} is in no guild.`;
});

addMemberCommand("rank", "NAME RANK", "Sets a member's rank; 0 leads.", ({ guid, name }, { realm, args }) => {
  const place = placeOf(guid);
  if (!place) return `${name} is in no guild.`;
  const { guild, self } = place;
  const rank = whole(args[1], LEADER, guild.ranks.length - 1);
  if (rank === null) return `The ranks go from 0 to ${guild.ranks.length - 1}.`;
  if (self.rank === LEADER) return `${name} leads the guild. Give another rank 0 first.`;
  if (rank === LEADER) handOver(realm, guild, self);
  else setRank(guild, self, rank);
  return `${name} is ${guild.ranks[rank].name}.`;
});

addRealmCommand("guild delete", { access: "gm", args: "GUILD", help: "Disbands a guild." }, async ({ realm, args }) => {
  await guildsLoaded();
  const guild = guildNamed(guildName(args));
  if (guild) disband(realm, guild);
  return guild ? `${guild.name} is disbanded.` : NO_GUILD;
});
