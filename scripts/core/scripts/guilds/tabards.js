/** @import { Creature, Guid, Player, Topic } from "realmsmith/host" */
/** @import { Emblem } from "./register.js" */
import { onMessage, topic } from "realmsmith/host";
import { EmblemResult, NpcFlags } from "realmsmith/protocol";
import { GossipIcon, gossipService } from "../npcs/gossip.js";
import { findNpc } from "../npcs/interaction.js";
import { republish } from "./changes.js";
import { LEADER, membership } from "./membership.js";
import { guildNumbered, guildsLoaded } from "./register.js";

const EMBLEM_PRICE = 100_000;
/** No part of an emblem has more choices than a byte can number. */
const HIGHEST_CHOICE = 255;

/** It has been paid for, so the realm takes the world's word for who leads.
 * @type {Topic<{ buyer: Guid, guild: number, emblem: Emblem }>} */
const emblemBought = topic("guild.emblem");

/** @param {Player} player @param {Creature} npc */
function openDesigner(player, npc) {
  player.send("MSG_TABARDVENDOR_ACTIVATE", { npc });
}

/** @param {Player} player @param {Emblem} emblem @returns {number} An EmblemResult. */
function pay(player, emblem) {
  const { id, rank } = membership(player);
  if (!id) return EmblemResult.NoGuild;
  if (rank !== LEADER) return EmblemResult.NotGuildMaster;
  if (Object.values(emblem).some((choice) => choice > HIGHEST_CHOICE)) return EmblemResult.InvalidColors;
  const { failure } = player.exchange({ reason: "tabard", money: -EMBLEM_PRICE });
  return failure ? EmblemResult.NotEnoughMoney : EmblemResult.Success;
}

gossipService("tabard", {
  flag: NpcFlags.TabardDesigner,
  icon: GossipIcon.Chat,
  text: "I want to design a guild crest.",
  serve: openDesigner,
});

onMessage("MSG_TABARDVENDOR_ACTIVATE", ({ player, message }) => {
  const npc = findNpc(player, message.npc, NpcFlags.TabardDesigner);
  if (npc) openDesigner(player, npc);
});

onMessage("MSG_SAVE_GUILD_EMBLEM", ({ player, message: { npc, emblem } }) => {
  const result = findNpc(player, npc, NpcFlags.TabardDesigner) ? pay(player, emblem) : EmblemResult.NoMessage;
  if (result !== EmblemResult.Success) return player.send("MSG_SAVE_GUILD_EMBLEM", { result });
  emblemBought.toRealm({ buyer: player.guid, guild: membership(player).id, emblem });
});

emblemBought.onRealm(async ({ realm, data }) => {
  await guildsLoaded();
  const guild = guildNumbered(data.guild);
  if (!guild) return;
  guild.emblem = data.emblem;
  realm.findMember(data.buyer)?.send("MSG_SAVE_GUILD_EMBLEM", { result: EmblemResult.Success });
  republish(realm, guild);
});
