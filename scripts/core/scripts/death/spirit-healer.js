import { content, onMessage } from "realmsmith/host";
import { NpcFlags } from "realmsmith/protocol";
import { wearAll } from "../combat/durability.js";
import { MINUTE } from "../lib/time.js";
import { GossipIcon, gossipService } from "../npcs/gossip.js";
import { findNpc } from "../npcs/interaction.js";
import { addAura } from "../spells/aura.js";
import { revive } from "./dying.js";
import { fate } from "./fate.js";
import { graveyardFor, siteOf } from "./graveyards.js";

const SICKNESS = 15007;
/** Each level above this one costs a minute of sickness, up to the spell's own duration. */
const LAST_SPARED_LEVEL = 10;
const HEALED_SHARE = 0.5;
const WEAR_PERCENT = 25;

gossipService("spiritHealer", {
  flag: NpcFlags.SpiritHealer,
  icon: GossipIcon.Cog,
  text: "Bring me back to life.",
  serve: (player, npc) => player.send("SMSG_SPIRIT_HEALER_CONFIRM", { npc }),
});

onMessage("CMSG_SPIRIT_HEALER_ACTIVATE", ({ player, message }) => {
  if (!findNpc(player, message.npc, NpcFlags.SpiritHealer)) return;
  const { corpse, zone } = fate(player);
  if (!corpse) return;
  revive(player, HEALED_SHARE);
  wearAll(player, WEAR_PERCENT, { carried: true });
  // Walking to a far healer is no way to travel.
  const own = graveyardFor(player, corpse, zone);
  if (own && own.id !== graveyardFor(player)?.id) player.teleport(siteOf(own));
  const sickness = content.spell(SICKNESS);
  const minutes = player.level - LAST_SPARED_LEVEL;
  if (sickness && minutes > 0) addAura(player, sickness, { duration: Math.min(sickness.duration, minutes * MINUTE) });
});
