/** @import { Guid, Member } from "realmsmith/host" */
/** @import { RealmRequests } from "realmsmith/protocol" */
import { content, defineState, events, now, onRealmMessage } from "realmsmith/host";
import { guildOf, guildsLoaded } from "../guilds/register.js";
import { SECOND } from "../lib/time.js";
import { mayApproach } from "./teams.js";

/** The client shows no more, and asks about no more zones or words. */
const MOST = { listed: 49, zones: 10, words: 4 };
/** A search reads everybody who is online. */
const PAUSE = SECOND / 2;

const searches = defineState("whoSearches", { initial: { nextAt: /** @type {Record<Guid, number>} */ ({}) } });

/** @param {RealmRequests["CMSG_WHO"]} search @returns {(member: Member) => boolean} */
function matcher({ minLevel, maxLevel, raceMask, classMask, zones, ...texts }) {
  const [name, guild] = [texts.name.toLowerCase(), texts.guild.toLowerCase()];
  const words = texts.words.filter((word) => word !== "").map((word) => word.toLowerCase());
  return (member) => {
    const { level, zone } = member;
    if (level < minLevel || level > maxLevel || (zones.length > 0 && !zones.includes(zone))) return false;
    if (!(raceMask & (1 << member.race)) || !(classMask & (1 << member.class))) return false;
    const [ownName, ownGuild] = [member.name.toLowerCase(), guildOf(member.guid)?.key ?? ""];
    if (!ownName.includes(name) || !ownGuild.includes(guild)) return false;
    if (words.length === 0) return true;
    const described = [ownName, ownGuild, content.area(zone)?.name.toLowerCase() ?? ""];
    return words.some((word) => described.some((text) => text.includes(word)));
  };
}

onRealmMessage("CMSG_WHO", async ({ realm, member, message }) => {
  const { nextAt } = searches(realm);
  if (message.zones.length > MOST.zones || message.words.length > MOST.words || now() < nextAt[member.guid]) return;
  nextAt[member.guid] = now() + PAUSE;
  await guildsLoaded();
  if (!member.exists) return;
  const matches = matcher(message);
  const found = realm.members().filter((other) => matches(other) && mayApproach(member, other));
  const players = found.slice(0, MOST.listed).map((other) => {
    const { name, level, race, zone } = other;
    return { name, level, race, zone, class: other.class, guild: guildOf(other.guid)?.name };
  });
  member.send("SMSG_WHO", { players, matches: found.length });
});

events.memberOffline.add(({ realm, member }) => {
  delete searches(realm).nextAt[member.guid];
});
