// Taking, dropping, returning and capturing the flags.
/** @import { Place, Player, World } from "realmsmith/host" */
/** @import { Team } from "./gulch.js" */
/** @import { Flag } from "./match.js" */
import { areaTrigger, aura, gameObject, instance, isPlayer, SECOND } from "realmsmith";
import { Field } from "realmsmith/protocol";
import { enemyOf, GULCH, SIDES, TEAMS } from "./gulch.js";
import { announce, CAPTURES_TO_WIN, match, scoreOf, showStanding } from "./match.js";
import { declareWinner, rewardCapture } from "./rewards.js";

const TIME_ON_GROUND = 10 * SECOND;
const TIME_AFTER_CAPTURE = 23 * SECOND;
const CAPTURE_RADIUS = 5;
const SOUNDS = {
  placed: 8232,
  returned: 8192,
  taken: { alliance: 8174, horde: 8212 },
  captured: { alliance: 8173, horde: 8213 },
};

/** Every move of a flag goes through here, so that it is never in two places.
 * @param {World} world @param {Team} team @param {Flag["at"]} at @param {{ place?: Place, carrier?: Player }} where */
function moveFlag(world, team, at, { place, carrier } = {}) {
  const { flags } = match(world);
  const before = flags[team];
  const ref = SIDES[team].flag;
  flags[team] = { at, carrier: carrier ?? null, object: place ? world.summonGameObject(ref, place) : null };
  world.stopTimer(`flagLapses#${team}`);
  if (before.object?.exists) before.object.despawn();
  if (before.carrier?.exists) before.carrier.removeAura(ref);
  carrier?.addAura(ref);
  showStanding(world);
}

/** @param {World} world @param {Team} team */
function sendHome(world, team) {
  moveFlag(world, team, "stand", { place: SIDES[team].stand });
  // Its side's carrier may have been waiting at the stand.
  const { carrier } = match(world).flags[enemyOf(team)];
  if (carrier && carrier.distanceTo(SIDES[team].stand) <= CAPTURE_RADIUS) capture(carrier);
}

/** @param {World} world */
export function placeFlags(world) {
  for (const team of TEAMS) sendHome(world, team);
  announce(world, null, "The flags are at their bases.", SOUNDS.placed);
}

/** @param {World} world */
export function removeFlags(world) {
  world.stopTimer("placeFlags");
  for (const team of TEAMS) moveFlag(world, team, "nowhere");
}

/** Scores, if the player has the enemy's flag and its own is at home.
 * @param {Player} player */
function capture(player) {
  const { world, team } = player;
  const { flags, captures } = match(world);
  const score = scoreOf(player);
  if (!score || flags[enemyOf(team)].carrier !== player || flags[team].at !== "stand") return;
  captures[team]++;
  score.captures++;
  removeFlags(world);
  announce(world, team, `${player.name} captured the ${SIDES[enemyOf(team)].name} flag!`, SOUNDS.captured[team]);
  rewardCapture(world, team);
  if (captures[team] >= CAPTURES_TO_WIN) declareWinner(world, team);
  else world.after("placeFlags", TIME_AFTER_CAPTURE);
}

/** @param {Player} player @param {Team} team */
function dropFlag(player, team) {
  const { world } = player;
  if (match(world).flags[team].carrier !== player) return;
  moveFlag(world, team, "ground", { place: player.position });
  world.after(`flagLapses#${team}`, TIME_ON_GROUND, team);
  announce(world, team, `${player.name} dropped the ${SIDES[team].name} flag!`);
}

/** @param {Player} player */
export function dropAnyFlag(player) {
  for (const team of TEAMS) {
    dropFlag(player, team);
    player.removeAura(SIDES[team].flag);
  }
}

for (const team of TEAMS) {
  const { flag: ref, name, stand } = SIDES[team];

  gameObject(ref, {
    onUse({ self, player, cancel }) {
      cancel();
      const { world } = self;
      const score = scoreOf(player);
      const flag = match(world).flags[team];
      if (!score || flag.object !== self || player.get(Field.mountDisplay)) return;
      if (player.team !== team) {
        moveFlag(world, team, "carrier", { carrier: player });
        announce(world, player.team, `${player.name} took the ${name} flag!`, SOUNDS.taken[team]);
        if (player.distanceTo(SIDES[player.team].stand) <= CAPTURE_RADIUS) capture(player);
      } else if (flag.at === "ground") {
        score.returns++;
        announce(world, team, `${player.name} returned the ${name} flag!`, SOUNDS.returned);
        sendHome(world, team);
      }
    },
  });

  aura(ref, { onRemove: ({ self }) => isPlayer(self) && dropFlag(self, team) });

  areaTrigger(
    { ...stand, radius: CAPTURE_RADIUS },
    { onEnter: ({ player }) => player.team === team && capture(player) },
  );
}

instance(GULCH, {
  timers: {
    placeFlags: ({ self }) => placeFlags(self),
    flagLapses({ self, data }) {
      const team = /** @type {Team} */ (data);
      announce(self, null, `The ${SIDES[team].name} flag is back at its base.`, SOUNDS.placed);
      sendHome(self, team);
    },
  },
});
