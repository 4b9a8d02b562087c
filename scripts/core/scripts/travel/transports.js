// Ships, zeppelins and lifts. Clients move them; the server follows the ships, to take their passengers along.
/** @import { GameObject as Template } from "realmsmith/content" */
/** @import { GameObject, Place, Player, World } from "realmsmith/host" */
import { behavior, content, defineState, events, now } from "realmsmith/host";
import { Field, GameObjectState, GameObjectType } from "realmsmith/protocol";
import { SECOND } from "../lib/time.js";
import { ANIMATION_FINISHED, applyObjectTemplate, showPlacement } from "../objects/creation.js";
import { spawning } from "../spawns/spawning.js";
import { locateShip } from "./timetable.js";

const FOLLOW_INTERVAL = SECOND;
/** No ship sails this far between two looks, in yards: it has leapt. */
const LEAP = 200;

/** A world's ships by entry, and its lifts. */
const harbour = defineState("harbour", {
  initial: { ships: /** @type {Record<number, GameObject>} */ ({}), lifts: /** @type {GameObject[]} */ ([]) },
});
const course = defineState("course", { initial: { midway: false, aboard: /** @type {Player[]} */ ([]) } });
/** The ship that a character is to be put back on, in the next world that it enters. A `provisional` one is only for a
 * crash, which has no leaving. */
const passage = defineState("passage", {
  saved: true,
  initial: { ship: 0, seat: /** @type {Place | null} */ (null), provisional: false },
});

/** @param {World} world @param {Template} template @param {Place} place @param {readonly number[]} [rotation] */
function launch(world, { id, period, startsOpen }, place, rotation) {
  const transport = world.createTransport(id, place, period);
  applyObjectTemplate(transport);
  if (period) transport.set(Field.gameObjectLevel, period);
  else showPlacement(transport, rotation);
  transport.set(Field.gameObjectState, startsOpen ? GameObjectState.Active : GameObjectState.Ready);
  transport.set(Field.gameObjectAnimation, ANIMATION_FINISHED);
  transport.appear();
  return transport;
}

/** @param {Player} player */
function bookPassage(player, provisional = false) {
  const ride = player.riding();
  if (ride) Object.assign(passage(player), { ship: ride.transport.entry, seat: ride.seat, provisional });
}

/** @param {Player} player */
function cancelPassage(player) {
  Object.assign(passage(player), { ship: 0, seat: null, provisional: false });
}

/** @param {GameObject} ship */
function notePassengers(ship) {
  for (const player of course(ship).aboard) if (player.exists && !player.riding()) cancelPassage(player);
  course(ship).aboard = ship.passengers();
  for (const player of course(ship).aboard) bookPassage(player, true);
}

/** @param {GameObject} ship @param {Required<Place>} place */
function sailAway(ship, place) {
  notePassengers(ship);
  const { aboard } = course(ship);
  for (const player of aboard) {
    bookPassage(player);
    player.sailTo(place);
  }
  // It stays under their feet until they have gone.
  if (aboard.length === 0) ship.remove();
}

/** @param {World} world @param {Template} template */
function followShip(world, template) {
  const found = locateShip(template, now());
  if (!found) return;
  const { place, leg } = found;
  const { ships } = harbour(world);
  const ship = ships[template.id];
  if (!ship?.exists) {
    if (place.map === world.map) ships[template.id] = launch(world, template, place);
  } else if (place.map !== world.map) sailAway(ship, place);
  else {
    // A client drops a ship that it has not heard of for long. Out at sea, nobody sees it blink.
    ship.carry(place, ship.distanceTo(place) > LEAP || (leg.midway && !course(ship).midway));
    course(ship).midway = leg.midway;
    notePassengers(ship);
  }
}

/** @param {World} world */
function followShips(world) {
  if (world.instance) return;
  const fleet = content.find("gameObjectsOfType", GameObjectType.MapTransport).filter(({ period }) => period > 0);
  for (const template of fleet) followShip(world, template);
  if (fleet.length > 0) world.after("ships", FOLLOW_INTERVAL);
}

/** @param {World} world */
function buildLifts(world) {
  for (const lift of harbour(world).lifts) if (lift.exists) lift.remove();
  harbour(world).lifts = content.find("gameObjectsOfType", GameObjectType.Transport).flatMap((template) => {
    const spawns = content.find("spawnsOfGameObject", template.id).filter(({ map }) => map === world.map);
    return spawns.map(({ position: { x, y, z }, orientation, rotation }) => {
      return launch(world, template, { x, y, z, orientation }, rotation);
    });
  });
}

/** @param {number} entry */
function isLift(entry) {
  return content.gameObject(entry)?.type === GameObjectType.Transport;
}

/** @param {number} id Of a spawn that has changed or gone. */
function mayHaveBeenLift(id) {
  const spawn = content.spawn(id);
  return !spawn || isLift(spawn.gameObject);
}

// A client must have a lift before anybody who stands on it, so lifts do not wait for their cells to wake.
spawning.add(({ spawn, cancel }) => {
  if (spawn.gameObject && isLift(spawn.gameObject)) cancel();
});

events.worldStarted.add(({ world }) => buildLifts(world));

events.reloaded.add(({ world, changes }) => {
  if (changes.some(({ kind, id }) => kind === "spawn" && mayHaveBeenLift(id))) buildLifts(world);
  if (world.players().length > 0) followShips(world);
});

events.playerEntering.add(({ player }) => {
  const { world } = player;
  const { ship: entry, seat } = passage(player);
  if (seat || world.timeLeft("ships") === null) followShips(world);
  const ship = harbour(world).ships[entry];
  if (seat && ship?.exists) player.board(ship, seat);
});

events.playerEntered.add(({ player }) => {
  const { ship, seat } = passage(player);
  if (!seat) return;
  const template = content.gameObject(ship);
  const place = template?.period ? locateShip(template, now())?.place : null;
  // Its ship sailed on to another map while it was away.
  if (place && !player.riding() && place.map !== player.world.map) {
    passage(player).provisional = false;
    player.teleport(place);
  } else cancelPassage(player);
});

events.playerLeaving.add(({ player, logout, returning }) => {
  if (passage(player).provisional) cancelPassage(player);
  if (logout || returning) bookPassage(player);
});

behavior("world", null, {
  timers: {
    ships({ self }) {
      if (self.players().length > 0) followShips(self);
    },
  },
});
