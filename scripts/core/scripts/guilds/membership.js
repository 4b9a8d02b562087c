// What a world knows of guilds: each player's own guild and rank, which the realm keeps up to date.
/** @import { Guid, Hook, Player, Topic } from "realmsmith/host" */
import { defineState, events, hook, topic } from "realmsmith/host";
import { Field, GuildEvent } from "realmsmith/protocol";

export const LEADER = 0;

/** The realm tells a player its guild, 0 for none, and after a login the message of the day.
 * @type {Topic<{ id: number, rank: number, motd?: string }>} */
export const guildNews = topic("guild.news");
/** A player has entered a world, and may have missed news. @type {Topic<{ guid: Guid }>} */
export const guildAsked = topic("guild.asked");

/** A player has joined or left a guild, or its rank has changed. `id` is 0 for none.
 * @type {Hook<{ player: Player, id: number, rank: number }>} */
export const guildChanged = hook("guild.changed");

/** Saved, so that it is there from the first moment on a new map. */
export const membership = defineState("guild", { saved: true, initial: { id: 0, rank: 0 } });

/** @param {Player} player */
function show(player) {
  player.set(Field.guild, membership(player).id);
  player.set(Field.guildRank, membership(player).rank);
}

guildNews.onPlayer(({ player, data: { id, rank, motd } }) => {
  if (motd) player.send("SMSG_GUILD_EVENT", { event: GuildEvent.Motd, texts: [motd] });
  const known = membership(player);
  if (known.id === id && known.rank === rank) return;
  Object.assign(known, { id, rank });
  show(player);
  guildChanged.run({ player, id, rank });
});

events.playerEntering.add(({ player, login }) => {
  const { id } = membership(player);
  if (id) show(player);
  if (id || !login) guildAsked.toRealm({ guid: player.guid });
});
