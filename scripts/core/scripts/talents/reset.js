// Paying a class trainer to unlearn every talent.
/** @import { Creature, Player } from "realmsmith/host" */
import { content, defineState, now, onMessage } from "realmsmith/host";
import { BuyFailure, NpcFlags } from "realmsmith/protocol";
import { templateOf } from "../creatures/template.js";
import { MINUTE } from "../lib/time.js";
import { findNpc } from "../npcs/interaction.js";
import { castSpell } from "../spells/cast.js";
import { resetTalents, spentPoints } from "./talents.js";

const GOLD = 10_000;
const FIRST_COST = GOLD;
/** Each reset adds a step to the price, and each month without one takes a step off, down to a floor. */
const STEP = { cost: 5 * GOLD, most: 10, floor: 2, fadesIn: 30 * 24 * 60 * MINUTE };
const UNTALENT_VISUAL = 14867;

const history = defineState("talentResets", { saved: true, initial: { steps: 0, lastAt: 0 } });

/** @param {Player} player */
function priceSteps(player) {
  const { steps, lastAt } = history(player);
  return Math.max(steps - Math.floor((now() - lastAt) / STEP.fadesIn), steps >= STEP.floor ? STEP.floor : 0);
}

/** @param {Player} player */
export function talentResetCost(player) {
  return priceSteps(player) * STEP.cost || FIRST_COST;
}

/** Has the client ask its player to agree to the price.
 * @param {Player} player @param {Creature} trainer */
export function offerTalentReset(player, trainer) {
  player.send("MSG_TALENT_WIPE_CONFIRM", { npc: trainer, cost: talentResetCost(player) });
}

onMessage("MSG_TALENT_WIPE_CONFIRM", ({ player, message }) => {
  const trainer = findNpc(player, message.npc, NpcFlags.Trainer);
  if (!trainer || templateOf(trainer).trainer.class !== player.class) return;
  // With no trainer, the client says that there is nothing to unlearn.
  if (spentPoints(player) === 0) return player.send("MSG_TALENT_WIPE_CONFIRM", { npc: null, cost: 0 });
  if (player.exchange({ reason: "talents", money: -talentResetCost(player) }).failure) {
    return player.send("SMSG_BUY_FAILED", { reason: BuyFailure.NotEnoughMoney });
  }
  Object.assign(history(player), { steps: Math.min(STEP.most, priceSteps(player) + 1), lastAt: now() });
  resetTalents(player);
  const visual = content.spell(UNTALENT_VISUAL);
  if (visual) castSpell(trainer, visual, { target: player, triggered: true });
});
