import { content, onMessage } from "realmsmith/host";
import { NpcFlags } from "realmsmith/protocol";
import { MINUTE } from "../lib/time.js";
import { GossipIcon, gossipService } from "../npcs/gossip.js";
import { findNpc } from "../npcs/interaction.js";
import { addAura } from "../spells/aura.js";
import { revive } from "./dying.js";

const SICKNESS = 15007;
/** Each level above this one costs a minute of sickness, up to the spell's own duration. */
const LAST_SPARED_LEVEL = 10;
const HEALED_SHARE = 0.5;

gossipService("spiritHealer", {
  flag: NpcFlags.SpiritHealer,
  icon: GossipIcon.Spirit,
  text: "Bring me back to life.",
  serve: (player, npc) => player.send("SMSG_SPIRIT_HEALER_CONFIRM", { npc }),
});

onMessage("CMSG_SPIRIT_HEALER_ACTIVATE", ({ player, message }) => {
  if (!findNpc(player, message.npc, NpcFlags.SpiritHealer)) return;
  revive(player, HEALED_SHARE);
  const sickness = content.spell(SICKNESS);
  const minutes = player.level - LAST_SPARED_LEVEL;
  if (sickness && minutes > 0) addAura(player, sickness, { duration: Math.min(sickness.duration, minutes * MINUTE) });
});
