// A player falls, lets go as a ghost, and comes back to life.
/** @import { Hook, Place, Player, World } from "realmsmith/host" */
import { content, events, hook, now, onMessage } from "realmsmith/host";
import { CharacterFlags, Field, PlayerFlags, Power, StandState } from "realmsmith/protocol";
import { restoring } from "../character/lifecycle.js";
import { noteVitals } from "../character/vitals.js";
import { wearAll } from "../combat/durability.js";
import { clamp } from "../lib/numbers.js";
import { MINUTE, SECOND } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";
import { addAura, removeAuras } from "../spells/aura.js";
import { knowsSpell } from "../spells/book.js";
import { dummyMeaning } from "../spells/hooks.js";
import { Controls, Layer, Posture, Visibility } from "../units/fields.js";
import { isPlayer } from "../units/kinds.js";
import { died, GHOST_HEALTH, revived } from "../units/life.js";
import { playerBehind } from "../units/masters.js";
import { addFlat } from "../units/modifiers.js";
import { setStandState } from "../units/posture.js";
import { replenish, setPower } from "../units/power.js";
import { gatherModifiers, refreshStats } from "../units/stats.js";
import { layCorpse, removeCorpse } from "./corpse.js";
import { fate } from "./fate.js";
import { graveyardFor, siteOf } from "./graveyards.js";

const GHOST_SPELL = 8326;
/** One who knows the first has the second as a ghost. */
const WISP = { trait: 20585, form: 20584 };
/** In Controls.Flags: the client counts down to the release. */
const RELEASE_TIMER = 0x8;
const RELEASE_AFTER = 6 * MINUTE;
/** By how many other deaths still count. Each counts for a step. */
const RECLAIM_DELAYS = [30 * SECOND, MINUTE, 2 * MINUTE];
const DEATH_STEP = 5 * MINUTE;
const WEAR_PERCENT = 10;

/** A fallen player has become a ghost. Change `graveyard` to send it elsewhere, or to null to leave it.
 * @type {Hook<{ self: World, player: Player, graveyard: Place | null }>} */
export const onRelease = hook("instance.onRelease");

/** In an instance the fallen can wait for a healer for as long as they like.
 * @param {Player} player */
function isHurried(player) {
  return (content.map(player.world.map)?.type ?? "world") === "world";
}

/** @param {Player} player */
function awaitRelease(player) {
  if (isHurried(player)) player.after("release", RELEASE_AFTER);
}

/** Counts a death, and sets when the body can be taken back.
 * @param {Player} player */
function countDeath(player) {
  const state = fate(player);
  const recent = clamp(Math.ceil((state.restedAt - now()) / DEATH_STEP), 0, RECLAIM_DELAYS.length - 1);
  state.restedAt = now() + (recent + 1) * DEATH_STEP;
  state.reclaimDelay = RECLAIM_DELAYS[recent];
}

/** Sets all that follows from a character's stage.
 * @param {Player} player */
function showStage(player) {
  const { stage } = fate(player);
  const ghost = stage === "ghost";
  player.setFlag(Field.controls, RELEASE_TIMER, stage === "fallen" && isHurried(player), Controls.Flags);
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
  Object.assign(fate(player), {
    stage: "ghost",
    corpse: player.position,
    zone: player.zone,
    reclaimAt: now() + fate(player).reclaimDelay,
  });
  showStage(player);
  player.health = GHOST_HEALTH;
  noteVitals(player);
  for (const id of knowsSpell(player, WISP.trait) ? [GHOST_SPELL, WISP.form] : [GHOST_SPELL]) {
    const spell = content.spell(id);
    if (spell) addAura(player, spell);
  }
  player.setMovementMode("waterWalk", true);
  layCorpse(player);
  sendReclaimDelay(player);
  const graveyard = graveyardFor(player);
  const event = { self: player.world, player, graveyard: graveyard && siteOf(graveyard) };
  onRelease.run(event, player.world.map);
  if (event.graveyard) player.teleport(event.graveyard);
}

/** Brings a fallen player or a ghost back to life where it is.
 * @param {Player} player @param {number} share Of its health and mana. */
export function revive(player, share) {
  const { stage } = fate(player);
  if (stage === "alive") return;
  player.stopTimer("release");
  Object.assign(fate(player), { stage: "alive", corpse: null });
  removeCorpse(player);
  removeAuras(player, "removed", (aura) => aura.spell === GHOST_SPELL || aura.spell === WISP.form);
  if (stage === "ghost") player.setMovementMode("waterWalk", false);
  showStage(player);
  replenish(player, share);
  player.resetSenses();
  revived.run({ unit: player });
}

dummyMeaning((spell) => spell.id === WISP.trait);

died.add("player", ({ unit: player, killer }) => {
  if (!isPlayer(player)) return;
  fate(player).stage = "fallen";
  setPower(player, Power.Rage, 0);
  setStandState(player, StandState.Stand);
  showStage(player);
  countDeath(player);
  awaitRelease(player);
  if (playerBehind(killer)) return;
  wearAll(player, WEAR_PERCENT);
  player.send("SMSG_DURABILITY_DAMAGE_DEATH");
});

gatherModifiers.add("player", ({ unit, modifiers }) => {
  if (fate(unit).stage === "fallen") addFlat(modifiers, "rooted", 1);
});

restoring.add(({ player }) => {
  showStage(player);
  if (fate(player).stage === "ghost") player.setMovementMode("waterWalk", true);
});

events.playerEntered.add(({ player, login }) => {
  const { stage } = fate(player);
  if (stage === "fallen") return login ? releaseSpirit(player) : awaitRelease(player);
  if (stage !== "ghost") return;
  layCorpse(player);
  sendReclaimDelay(player);
});

sessionTimers("player", { release: ({ self }) => releaseSpirit(self) });

onMessage("CMSG_REPOP_REQUEST", ({ player }) => releaseSpirit(player));
