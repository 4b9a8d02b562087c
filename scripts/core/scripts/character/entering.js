/** @import { Player } from "realmsmith/host" */
import { events, now, settings } from "realmsmith/host";
import { Field, Gender, Power, UnitFlags } from "realmsmith/protocol";
import { notify } from "../chat/speech.js";
import { row } from "../lib/rows.js";
import { stopSessionTimers } from "../lib/timers.js";
import { sendReputations } from "../reputation/list.js";
import { sendSpellBook } from "../spells/book.js";
import { setBody } from "../units/body.js";
import { Identity, Posture, Sheath } from "../units/fields.js";
import { activateStats } from "../units/stats.js";
import { sendActionButtons } from "./action-bars.js";
import { sendHome } from "./home.js";
import { restoring } from "./lifecycle.js";
import { settleIn } from "./migration.js";
import { restoreVitals } from "./vitals.js";

// Bytes whose meaning is not known, as MaNGOS servers set them.
const LOYALTY_FILLER = 0xee;
const PLAYER_SHEATH_FLAGS = 0x28;

const GAME_MINUTES_PER_SECOND = 1 / 60;
const FIRST_YEAR = 2000;
const DATE_SHIFT = { hour: 6, weekday: 11, day: 14, month: 20, year: 24 };

/** @param {Player} player */
function setIdentity(player) {
  const race = row("race", player.race);
  const { powerType } = row("class", player.class);
  setBody(player, player.gender === Gender.Female ? race.femaleDisplay : race.maleDisplay);
  player.faction = race.faction;
  player.set(Field.identity, powerType, Identity.PowerType);
  if (powerType !== Power.Energy) player.set(Field.posture, LOYALTY_FILLER, Posture.Loyalty);
  player.set(Field.sheath, PLAYER_SHEATH_FLAGS, Sheath.Flags);
  player.setFlag(Field.unitFlags, UnitFlags.PlayerControlled, true);
}

/** The server's local time, as the client's clock takes it. */
function packedDate() {
  const date = new Date(now());
  return (
    date.getMinutes() |
    (date.getHours() << DATE_SHIFT.hour) |
    (date.getDay() << DATE_SHIFT.weekday) |
    ((date.getDate() - 1) << DATE_SHIFT.day) |
    (date.getMonth() << DATE_SHIFT.month) |
    ((date.getFullYear() - FIRST_YEAR) << DATE_SHIFT.year)
  );
}

/** What the client needs before its character appears, in the order that it is used to.
 * @param {Player} player */
function sendOpeningMessages(player) {
  player.send("SMSG_SET_REST_START");
  sendHome(player);
  sendSpellBook(player);
  sendActionButtons(player);
  sendReputations(player);
  player.send("SMSG_LOGIN_SETTIMESPEED", { dateTime: packedDate(), minutesPerSecond: GAME_MINUTES_PER_SECOND });
}

events.playerEntering.add(({ player, login, first }) => {
  stopSessionTimers(player);
  setIdentity(player);
  const migrated = settleIn(player);
  restoring.run({ player, first });
  activateStats(player);
  restoreVitals(player);
  if (login && settings.greeting) notify(player, settings.greeting);
  sendOpeningMessages(player);
  const { cinematic } = row("race", player.race);
  if (first && !migrated && cinematic) player.send("SMSG_TRIGGER_CINEMATIC", { cinematic });
});
