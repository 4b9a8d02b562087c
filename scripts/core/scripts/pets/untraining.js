// A pet trainer has a tamed beast forget all that it knows, which frees its training points.
/** @import { Creature, Player } from "realmsmith/host" */
/** @import { PetRecord } from "./records.js" */

import { defineState, now, onMessage } from "realmsmith/host";
import { BuyFailure, NpcFlags } from "realmsmith/protocol";
import { templateOf } from "../creatures/template.js";
import { DAY } from "../lib/time.js";
import { closeGossip, GossipIcon, gossipService } from "../npcs/gossip.js";
import { findNpc } from "../npcs/interaction.js";
import { removeAuras } from "../spells/aura.js";
import { sendBar } from "./bar.js";
import { petOf } from "./minions.js";
import { showRecord } from "./presence.js";
import { tamedRecordOf } from "./records.js";

const PET_TRAINER = 3;
const GOLD = 10_000;
/** It costs more each time that it is done again within a day, and after these a gold more, up to the dearest. */
const FIRST_COSTS = [1000, 5000, GOLD];
const DEAREST = 10 * GOLD;

const offer = defineState("untrainingOffer", { initial: { trainer: /** @type {Creature | null} */ (null) } });

/** @param {PetRecord} record */
function costOf({ untrained: { cost, at } }) {
  if (now() - at >= DAY) return FIRST_COSTS[0];
  return FIRST_COSTS.find((step) => step > cost) ?? Math.min(cost + GOLD, DEAREST);
}

/** @param {Player} player */
function trainedRecord(player) {
  const record = tamedRecordOf(petOf(player));
  return record?.spells.length ? record : null;
}

gossipService("unlearnPetSkills", {
  flag: NpcFlags.Trainer,
  icon: GossipIcon.Chat,
  text: "Have my pet forget its training.",
  offered: (player, npc) => templateOf(npc).trainer.type === PET_TRAINER && trainedRecord(player) !== null,
  serve(player, trainer) {
    const record = trainedRecord(player);
    if (!record) return;
    offer(player).trainer = trainer;
    closeGossip(player);
    player.send("SMSG_PET_UNLEARN_CONFIRM", { pet: petOf(player), cost: costOf(record) });
  },
});

onMessage("CMSG_PET_UNLEARN", ({ player, message }) => {
  const pet = petOf(player);
  const record = trainedRecord(player);
  if (pet?.guid !== message.pet || !record || !findNpc(player, offer(player).trainer, NpcFlags.Trainer)) return;
  const cost = costOf(record);
  if (player.exchange({ reason: "untraining", money: -cost }).failure) {
    return player.send("SMSG_BUY_FAILED", { reason: BuyFailure.NotEnoughMoney });
  }
  removeAuras(pet, "removed", (aura) => record.spells.includes(aura.spell));
  Object.assign(record, { spells: [], autocast: [], untrained: { cost, at: now() } });
  showRecord(pet, record);
  sendBar(player);
});
