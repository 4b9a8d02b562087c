// Learning flight nodes, and buying flights between them.
/** @import { FlightPath } from "realmsmith/content" */
/** @import { Creature, Guid, Player } from "realmsmith/host" */
import { content, defineState, onMessage } from "realmsmith/host";
import { Field, NpcFlags, TaxiResult } from "realmsmith/protocol";
import { inCombat } from "../combat/engagement.js";
import { nearest } from "../lib/geometry.js";
import { maskHas } from "../lib/numbers.js";
import { row } from "../lib/rows.js";
import { GossipIcon, gossipService } from "../npcs/gossip.js";
import { findNpc } from "../npcs/interaction.js";
import { discounted } from "../reputation/discount.js";
import { isMounted } from "../spells/auras/mount.js";
import { changesBody, formOf } from "../spells/auras/shapeshift.js";
import { isCasting } from "../spells/cast.js";
import { isHelpless } from "../units/control.js";
import { findSeen, isCreature } from "../units/kinds.js";
import { mountFrom, takeOff } from "./flights.js";
import { isFlying } from "./flying.js";

const MASK_WORDS = 8;
const WORD_BITS = 32;
/** A flight master serves the nearest node within this many yards. */
const NODE_REACH = 100;

export const visited = defineState("flightNodes", { saved: true, initial: { nodes: /** @type {number[]} */ ([]) } });

/** @param {Player} player @param {number} node */
function knows(player, node) {
  if (node <= WORD_BITS && maskHas(row("race", player.race).flightNodeMask, node)) return true;
  return visited(player).nodes.includes(node);
}

/** @param {Player} player */
function knownMask(player) {
  const words = Array.from({ length: MASK_WORDS }, (_, word) => (word ? 0 : row("race", player.race).flightNodeMask));
  for (const node of visited(player).nodes) {
    const word = Math.floor((node - 1) / WORD_BITS);
    if (word < MASK_WORDS) words[word] = (words[word] | (1 << ((node - 1) % WORD_BITS))) >>> 0;
  }
  return words;
}

/** The node that a flight master serves for a player's team, or 0.
 * @param {Player} player @param {Creature} npc */
function nodeOf(player, npc) {
  const open = content.find("flightNodesOnMap", npc.world.map).filter(({ id, position }) => {
    // Some nodes only start a quest's flight, and stand beside the true one.
    const paths = npc.distanceTo(position) <= NODE_REACH ? content.find("flightPathsFrom", id) : [];
    return paths.some(({ to }) => mountFrom(player, to)) && mountFrom(player, id);
  });
  return nearest(npc, open, ({ position }) => position)?.id ?? 0;
}

/** Teaches a flight master's node, or else shows the map of flights.
 * @param {Player} player @param {Creature} npc */
function serve(player, npc) {
  const node = nodeOf(player, npc);
  if (!node) return;
  if (knows(player, node)) return player.send("SMSG_SHOWTAXINODES", { npc, node, knownMask: knownMask(player) });
  visited(player).nodes.push(node);
  player.send("SMSG_NEW_TAXI_PATH");
  player.send("SMSG_TAXINODE_STATUS", { npc, known: true });
}

/** @param {Player} player @returns {number} A TaxiResult. */
function readiness(player) {
  if (inCombat(player) || isFlying(player) || isHelpless(player) || isCasting(player)) return TaxiResult.PlayerBusy;
  if (isMounted(player)) return TaxiResult.PlayerAlreadyMounted;
  return changesBody(formOf(player)) ? TaxiResult.PlayerShapeShifted : TaxiResult.Ok;
}

/** The paths that join some nodes in turn, or null if one is missing.
 * @param {readonly number[]} nodes @returns {FlightPath[] | null} */
function pathsThrough(nodes) {
  const paths = nodes.slice(1).flatMap((to, index) => {
    return content.find("flightPathsFrom", nodes[index]).find((path) => path.to === to) ?? [];
  });
  return paths.length > 0 && paths.length === nodes.length - 1 ? paths : null;
}

/** @param {Player} player @param {Guid | null} guid @param {readonly number[]} nodes */
function sellFlight(player, guid, nodes) {
  /** @param {number} result */
  const reply = (result) => player.send("SMSG_ACTIVATETAXIREPLY", { result });
  const npc = findNpc(player, guid, NpcFlags.FlightMaster);
  if (!npc) return reply(TaxiResult.NoVendorNearby);
  if (nodes[0] !== nodeOf(player, npc)) return reply(TaxiResult.TooFarAway);
  if (new Set(nodes).size < nodes.length) return reply(TaxiResult.SameNode);
  if (!nodes.every((node) => knows(player, node))) return reply(TaxiResult.NotVisited);
  const paths = pathsThrough(nodes);
  if (!paths) return reply(TaxiResult.NoSuchPath);
  const state = readiness(player);
  if (state !== TaxiResult.Ok) return reply(state);
  const fare = paths.reduce((sum, { cost }) => sum + discounted(player, npc, cost), 0);
  if (player.exchange({ reason: "flight", money: -fare }).failure) return reply(TaxiResult.NotEnoughMoney);
  reply(TaxiResult.Ok);
  takeOff(player, paths);
}

gossipService("flights", { flag: NpcFlags.FlightMaster, icon: GossipIcon.Flight, text: "I need a ride.", serve });

onMessage("CMSG_TAXINODE_STATUS_QUERY", ({ player, message }) => {
  const npc = findSeen(player, message.npc);
  const node = isCreature(npc) && npc.get(Field.npcFlags) & NpcFlags.FlightMaster ? nodeOf(player, npc) : 0;
  if (node) player.send("SMSG_TAXINODE_STATUS", { npc, known: knows(player, node) });
});

onMessage("CMSG_TAXIQUERYAVAILABLENODES", ({ player, message }) => {
  const npc = findNpc(player, message.npc, NpcFlags.FlightMaster);
  if (npc) serve(player, npc);
});

onMessage("CMSG_ACTIVATETAXI", ({ player, message: { npc, from, to } }) => sellFlight(player, npc, [from, to]));
onMessage("CMSG_ACTIVATETAXIEXPRESS", ({ player, message: { npc, nodes } }) => sellFlight(player, npc, nodes));
