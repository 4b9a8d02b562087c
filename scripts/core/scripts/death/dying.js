// A player falls, lets go as a ghost, and comes back to life.
/** @import { Player } from "realmsmith/host" */
import { content, events, now, onMessage } from "realmsmith/host";
import { CharacterFlags, Field, PlayerFlags, Power, StandState } from "realmsmith/protocol";
import { restoring } from "../character/lifecycle.js";
import { noteVitals } from "../character/vitals.js";
import { MINUTE, SECOND } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";
import { addAura, removeAuras } from "../spells/aura.js";
import { Controls, Layer, Posture, Visibility } from "../units/fields.js";
import { isPlayer } from "../units/kinds.js";
import { died, GHOST_HEALTH, revived } from "../units/life.js";
import { addFlat } from "../units/modifiers.js";
import { setStandState } from "../units/posture.js";
import { replenish, setPower } from "../units/power.js";
import { gatherModifiers, refreshStats } from "../units/stats.js";
import { layCorpse, removeCorpse } from "./corpse.js";
import { fate } from "./fate.js";
import { graveyardFor } from "./graveyards.js";

const GHOST_SPELL = 8326;
/** In Controls.Flags: the client counts down to the release. */
const RELEASE_TIMER = 0x8;
const RELEASE_AFTER = 6 * MINUTE;
const RECLAIM_DELAY = 30 * SECOND;

/** Sets all that follows from a character's stage.
 * @param {Player} player */
function showStage(player) {
  const { stage } = fate(player);
  const ghost = stage === "ghost";
  player.setFlag(Field.controls, RELEASE_TIMER, stage === "fallen", Controls.Flags);
  player.setFlag(Field.playerFlags, PlayerFlags.Ghost, ghost);
  player.setFlag(Field.posture, Visibility.Ghost, ghost, Posture.Visibility);
  player.listFlags = ghost ? player.listFlags | CharacterFlags.Ghost : player.listFlags & ~CharacterFlags.Ghost;
  player.layers = ghost ? Layer.Spirit : Layer.Living;
  player.seesLayers = ghost ? Layer.Living | Layer.Spirit : Layer.Living;
  refreshStats(player);
}

/** @param {Player} player */
function sendReclaimDelay(player) {
  player.send("SMSG_CORPSE_RECLAIM_DELAY", { milliseconds: Math.max(0, fate(player).reclaimAt - now()) });
}

/** @param {Player} player */
function releaseSpirit(player) {
  if (fate(player).stage !== "fallen") return;
  player.stopTimer("release");
  Object.assign(fate(player), { stage: "ghost", corpse: player.position, reclaimAt: now() + RECLAIM_DELAY });
  showStage(player);
  player.health = GHOST_HEALTH;
  noteVitals(player);
  const ghostSpell = content.spell(GHOST_SPELL);
  if (ghostSpell) addAura(player, ghostSpell);
  player.setMovementMode("waterWalk", true);
  layCorpse(player);
  sendReclaimDelay(player);
  const graveyard = graveyardFor(player);
  if (graveyard) player.teleport(graveyard);
}

/** Brings a fallen player or a ghost back to life where it is.
 * @param {Player} player @param {number} share Of its health and mana. */
export function revive(player, share) {
  const { stage } = fate(player);
  if (stage === "alive") return;
  player.stopTimer("release");
  Object.assign(fate(player), { stage: "alive", corpse: null });
  removeCorpse(player);
  removeAuras(player, "removed", (aura) => aura.spell === GHOST_SPELL);
  if (stage === "ghost") player.setMovementMode("waterWalk", false);
  showStage(player);
  replenish(player, share);
  player.resetSenses();
  revived.run({ unit: player });
}

died.add(({ unit: player }) => {
  if (!isPlayer(player)) return;
  fate(player).stage = "fallen";
  setPower(player, Power.Rage, 0);
  setStandState(player, StandState.Stand);
  showStage(player);
  player.after("release", RELEASE_AFTER);
});

gatherModifiers.add("player", ({ unit, modifiers }) => {
  if (fate(unit).stage === "fallen") addFlat(modifiers, "rooted", 1);
});

restoring.add(({ player }) => {
  showStage(player);
  if (fate(player).stage === "ghost") player.setMovementMode("waterWalk", true);
});

events.playerEntered.add(({ player }) => {
  if (fate(player).stage !== "ghost") return releaseSpirit(player);
  layCorpse(player);
  sendReclaimDelay(player);
});

sessionTimers("player", { release: ({ self }) => releaseSpirit(self) });

onMessage("CMSG_REPOP_REQUEST", ({ player }) => releaseSpirit(player));
