// Each zone with players in it has a sky of its own, drawn from its climate for the season.
/** @import { Player, World } from "realmsmith/host" */
import { behavior, content, defineState, now } from "realmsmith/host";
import { WeatherType } from "realmsmith/protocol";
import { chance, pickByChance } from "../lib/random.js";
import { MINUTE } from "../lib/time.js";
import { zoneEntered } from "./zone.js";

/** @typedef {{ type: number, intensity: number }} Sky */

const CHANGE_INTERVAL = 10 * MINUTE;
const HOLDING_CHANCE = 30;

const SEASONS = /** @type {const} */ (["winter", "spring", "summer", "autumn"]);
const MONTHS_PER_SEASON = 3;
const KINDS = /** @type {const} */ ([
  ["rain", WeatherType.Rain],
  ["snow", WeatherType.Snow],
  ["sandstorm", WeatherType.Storm],
]);
/** Each kind has three sounds in a row, from light to heavy. @type {Record<number, number>} */
const FIRST_SOUND = { [WeatherType.Rain]: 8533, [WeatherType.Snow]: 8536, [WeatherType.Storm]: 8556 };
/** The intensities at which each of them begins. */
const SOUND_STEPS = [0.3, 0.6, 0.9];

const weather = defineState("weather", { initial: { skies: /** @type {Record<number, Sky>} */ ({}) } });

/** December is the first month of winter. */
function season() {
  return SEASONS[Math.floor((new Date(now()).getUTCMonth() + 1) / MONTHS_PER_SEASON) % SEASONS.length];
}

/** @param {number} zone @returns {Sky} */
function drawSky(zone) {
  const climate = content.area(zone)?.weather[season()];
  const drawn = pickByChance(KINDS.map(([kind, type]) => ({ type, chance: climate?.[kind] ?? 0 })));
  // Squared, so that a drizzle is more common than a downpour.
  return drawn ? { type: drawn.type, intensity: Math.random() ** 2 } : { type: WeatherType.Fine, intensity: 0 };
}

/** @param {Player} player @param {Sky} sky */
function showSky(player, { type, intensity }) {
  const step = SOUND_STEPS.findLastIndex((least) => intensity >= least);
  player.send("SMSG_WEATHER", { type, intensity, sound: step < 0 ? 0 : FIRST_SOUND[type] + step });
}

/** @param {World} world */
function changeWeather(world) {
  const before = weather(world).skies;
  /** @type {Record<number, Sky>} */
  const skies = {};
  for (const player of world.players()) {
    const { zone } = player;
    skies[zone] ??= before[zone] && chance(HOLDING_CHANCE) ? before[zone] : drawSky(zone);
    if (skies[zone].intensity !== before[zone]?.intensity) showSky(player, skies[zone]);
  }
  weather(world).skies = skies;
  if (Object.keys(skies).length > 0) world.after("weather", CHANGE_INTERVAL);
}

zoneEntered.add(({ player }) => {
  const { world, zone } = player;
  weather(world).skies[zone] ??= drawSky(zone);
  showSky(player, weather(world).skies[zone]);
  if (world.timeLeft("weather") === null) world.after("weather", CHANGE_INTERVAL);
});

behavior("world", null, { timers: { weather: ({ self }) => changeWeather(self) } });
