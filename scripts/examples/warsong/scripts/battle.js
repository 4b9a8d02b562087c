// The course of a battle: arriving, the gates, the dead, and leaving.
/** @import { Player, World } from "realmsmith/host" */
import { areaTrigger, content, player as everyPlayer, instance, MINUTE, now, SECOND } from "realmsmith";
import { onMessage } from "realmsmith/host";
import { Field, PlayerFlags } from "realmsmith/protocol";
import { dropAnyFlag, placeFlags, removeFlags } from "./flags.js";
import { admitted, arrived, departed, enemyOf, GULCH, SIDES, statusAsked, TEAMS } from "./gulch.js";
import { announce, fighters, match, scoreOf, showScores, showStanding, showStatus } from "./match.js";
import { declareWinner } from "./rewards.js";

const PREPARATION = 2 * MINUTE;
const LAST_WARNING = 30 * SECOND;
const RESURRECTION_PACE = 30 * SECOND;
const GRAVEYARD_RADIUS = 30;
/** How long a side may have nobody on the field. */
const FORFEIT_TIME = 5 * MINUTE;
/** An import knows where these stand, and leaves them for a script to call up. */
const GATES = [179916, 179917, 179918, 179919, 179920, 179921];

/** @param {Player} player */
function sendAway(player) {
  player.revive();
  player.leaveInstance();
}

/** @param {World} world */
function watchForForfeit(world) {
  const oneSided = match(world).stage === "running" && TEAMS.some((team) => fighters(world, team).length === 0);
  if (!oneSided) world.stopTimer("forfeit");
  else if (world.timeLeft("forfeit") === null) world.after("forfeit", FORFEIT_TIME);
}

instance(GULCH, {
  onStart({ self }) {
    if (self.instance === 0) return;
    const spawns = GATES.flatMap((entry) => content.find("spawnsOfGameObject", entry)).filter(
      ({ map }) => map === GULCH,
    );
    match(self).gates = spawns.map(({ gameObject, position: { x, y, z }, orientation }) =>
      self.summonGameObject(gameObject, { x, y, z, orientation }),
    );
    match(self).openedAt = now();
    for (const team of TEAMS) self.summon("warsong:spirit_guide", SIDES[team].graveyard);
    self.after("warn", PREPARATION - LAST_WARNING);
    self.after("begin", PREPARATION);
    self.every("resurrect", RESURRECTION_PACE);
  },
  onPlayerEnter({ self, player }) {
    // A crash can leave a flag's aura saved with its carrier.
    dropAnyFlag(player);
    if (self.instance) arrived.toRealm({ guid: player.guid, battle: self.instance });
  },
  onPlayerLeave({ self, player, returning }) {
    dropAnyFlag(player);
    // The battle starts over on another node, and nobody has deserted it.
    if (returning) return;
    delete match(self).scores[player.guid];
    departed.toRealm({ guid: player.guid, battle: self.instance });
    for (const other of fighters(self)) other.send("SMSG_BATTLEGROUND_PLAYER_LEFT", { player: player.guid });
    watchForForfeit(self);
  },
  onRelease(event) {
    const { start, graveyard } = SIDES[event.player.team];
    event.graveyard = match(event.self).stage === "preparing" ? start : graveyard;
  },
  timers: {
    warn: ({ self }) => announce(self, null, "The battle begins in 30 seconds."),
    begin({ self }) {
      match(self).stage = "running";
      for (const gate of match(self).gates) gate.open();
      announce(self, null, "The battle has begun!");
      placeFlags(self);
      watchForForfeit(self);
    },
    resurrect({ self }) {
      for (const player of fighters(self)) {
        const waits =
          match(self).stage === "preparing" || player.distanceTo(SIDES[player.team].graveyard) <= GRAVEYARD_RADIUS;
        if (waits && player.get(Field.playerFlags) & PlayerFlags.Ghost) player.revive();
      }
    },
    forfeit({ self }) {
      const [survivor] = fighters(self);
      if (!survivor || match(self).stage !== "running") return;
      removeFlags(self);
      declareWinner(self, survivor.team);
    },
    close: ({ self }) => self.players().forEach(sendAway),
  },
});

admitted.onPlayer(({ player, data: { battle, bracket } }) => {
  const { world } = player;
  if (world.instance !== battle) return;
  if (bracket === null) return sendAway(player);
  for (const other of fighters(world)) other.send("SMSG_BATTLEGROUND_PLAYER_JOINED", { player: player.guid });
  match(world).bracket = bracket;
  match(world).scores[player.guid] = {
    killingBlows: 0,
    honorableKills: 0,
    deaths: 0,
    bonusHonor: 0,
    captures: 0,
    returns: 0,
  };
  showStatus(player);
  showStanding(world, [player]);
  watchForForfeit(world);
});

statusAsked.onPlayer(({ player }) => scoreOf(player) && showStatus(player));

/** @param {Player} player @param {"killingBlows" | "honorableKills" | "deaths"} deed */
function tally(player, deed) {
  const score = scoreOf(player);
  if (score && match(player.world).stage === "running") score[deed]++;
}

everyPlayer({
  onDeath: ({ player }) => tally(player, "deaths"),
  onKill: ({ player, victim }) => victim.kind === "player" && tally(player, "killingBlows"),
  onHonorableKill: ({ player }) => tally(player, "honorableKills"),
});

for (const team of TEAMS) {
  const { exitTrigger } = SIDES[team];
  if (content.areaTrigger(exitTrigger))
    areaTrigger(exitTrigger, { onEnter: ({ player }) => player.team === team && sendAway(player) });
}

onMessage("CMSG_LEAVE_BATTLEFIELD", ({ player }) => {
  if (scoreOf(player) && (!player.inCombat || match(player.world).stage === "over")) sendAway(player);
});

onMessage("MSG_PVP_LOG_DATA", ({ player }) => scoreOf(player) && showScores(player.world, [player]));

// A side sees its own carrier on the map, and its raid shows the rest.
onMessage("MSG_BATTLEGROUND_PLAYER_POSITIONS", ({ player }) => {
  if (!scoreOf(player)) return;
  const { carrier } = match(player.world).flags[enemyOf(player.team)];
  player.send("MSG_BATTLEGROUND_PLAYER_POSITIONS", {
    carriers: carrier ? [{ player: carrier.guid, x: carrier.x, y: carrier.y }] : [],
  });
});

onMessage("CMSG_AREA_SPIRIT_HEALER_QUERY", ({ player, message: { npc } }) => {
  if (scoreOf(player))
    player.send("SMSG_AREA_SPIRIT_HEALER_TIME", { npc, milliseconds: player.world.timeLeft("resurrect") ?? 0 });
});
