/** @import { Player, Unit } from "realmsmith/host" */
import { defineState, events } from "realmsmith/host";
import { Field, Power } from "realmsmith/protocol";
import { died, revived } from "../units/life.js";
import { replenish, setPower } from "../units/power.js";
import { heartbeat } from "./heartbeat.js";

const POWERS = [Power.Mana, Power.Rage, Power.Energy];
const POWER_COUNT = POWERS.length;

/** Health, and the powers in the order of POWERS, as last noted. A new character has none. */
const vitals = defineState("vitals", {
  saved: true,
  initial: { health: /** @type {number | null} */ (null), powers: [0, 0, 0] },
});

/** @param {Unit} player */
export function noteVitals(player) {
  const state = vitals(player);
  const { powers } = state;
  state.health = player.health;
  for (let i = 0; i < POWER_COUNT; i++) powers[i] = player.get(Field.power, POWERS[i]);
}

/** @param {Player} player */
export function restoreVitals(player) {
  const { health, powers } = vitals(player);
  if (health === null) return replenish(player);
  player.health = Math.min(health, player.maxHealth);
  for (let i = 0; i < POWERS.length; i++) setPower(player, POWERS[i], powers[i]);
}

heartbeat.add(({ player }) => noteVitals(player));
events.playerLeaving.add(({ player }) => noteVitals(player));
died.add("player", ({ unit }) => noteVitals(unit));
revived.add(({ unit }) => noteVitals(unit));
