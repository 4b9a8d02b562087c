// Drink, which the client shows by blurring the view and slurring speech.
/** @import { Unit } from "realmsmith/host" */
import { Field, SpellEffect } from "realmsmith/protocol";
import { clamp } from "../../lib/numbers.js";
import { SECOND } from "../../lib/time.js";
import { sessionTimers } from "../../lib/timers.js";
import { isPlayer } from "../../units/kinds.js";
import { effects } from "../hooks.js";

/** The byte of Field.standing. */
const DRUNKENNESS = 1;
const MOST = 255;
const SOBER_EVERY = 10 * SECOND;

/** @param {Unit} player @param {number} amount */
function changeDrunkenness(player, amount) {
  const level = clamp(player.get(Field.standing, DRUNKENNESS) + amount, 0, MOST);
  player.set(Field.standing, level, DRUNKENNESS);
  if (level > 0) player.after("sober", SOBER_EVERY);
}

effects.add(SpellEffect.Inebriate, ({ target, amount }) => {
  if (isPlayer(target)) changeDrunkenness(target, amount);
});

sessionTimers("player", { sober: ({ self }) => changeDrunkenness(self, -1) });
