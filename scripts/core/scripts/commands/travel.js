/** @import { Place, Player } from "realmsmith/host" */
import { content, defineState, onMessage } from "realmsmith/host";
import { notify } from "../chat/speech.js";
import { decimal, MAP_EDGE, reference, selection } from "./arguments.js";
import { findRows } from "./lookup.js";
import { order, ordered, reply, sendOrder } from "./orders.js";
import { addCommand, runCommand } from "./registry.js";

/** @typedef {{ place: Place, instance?: number }} Whereabouts */

const recall = defineState("recall", { saved: true, initial: { from: /** @type {Whereabouts | null} */ (null) } });

/** @param {Player} player @returns {Whereabouts} */
function whereabouts(player) {
  return { place: player.position, instance: player.world.instance };
}

/** @param {Player} player @param {Whereabouts} destination */
function jump(player, { place, instance }) {
  recall(player).from = whereabouts(player);
  player.teleport(place, instance);
}

addCommand("go", { access: "gm", args: "X Y Z [MAP]", help: "Takes you there." }, (event) => {
  const { player, usage } = event;
  // MaNGOS spells it .go xyz.
  const args = event.args.slice(event.args[0]?.toLowerCase() === "xyz" ? 1 : 0);
  const [x, y, z] = [args[0], args[1], args[2]].map((word) => decimal(word, -MAP_EDGE, MAP_EDGE));
  if (x === null || y === null || z === null || args.length > 4) {
    return usage(`X, Y and Z are numbers from -${MAP_EDGE} to ${MAP_EDGE}.`);
  }
  const map = args.length > 3 ? content.map(reference(args[3]))?.id : player.world.map;
  if (map === undefined) return usage("There is no such map.");
  jump(player, { place: { map, x, y, z, orientation: player.orientation } });
});

addCommand("go spawn", { access: "gm", args: "ID", help: "Takes you to a spawn." }, ({ player, args, usage }) => {
  const spawn = content.spawn(reference(args[0]));
  if (!spawn) return usage("There is no such spawn.");
  const { x, y, z } = spawn.position;
  jump(player, { place: { map: spawn.map, x, y, z, orientation: spawn.orientation } });
});

addCommand("tele", { access: "gm", args: "NAME", help: "Takes you to a named place." }, async (event) => {
  const { player, text, usage } = event;
  const found = text === "" ? [] : await findRows(player, "location", text, Infinity);
  const location = content.location((found.find(({ name }) => name.length === text.length) ?? found[0])?.id ?? 0);
  if (!location) return usage("There is no such place.");
  const { x, y, z } = location.position;
  jump(player, { place: { map: location.map, x, y, z, orientation: location.orientation } });
});

addCommand("recall", { access: "gm", help: "Takes you back to where a command last took you from." }, ({ player }) => {
  const { from } = recall(player);
  if (from) jump(player, from);
  else notify(player, "No command has moved you.");
});

addCommand("gps", { access: "gm", help: "Says where your selection is." }, ({ player }) => {
  const unit = selection(player);
  const numbers = [unit.x, unit.y, unit.z].map((value) => value.toFixed(2)).join(" ");
  const { map, instance } = unit.world;
  notify(player, `${numbers} on map ${map}, instance ${instance}, facing ${unit.orientation.toFixed(2)}.`);
});

for (const name of ["appear", "goname"]) {
  addCommand(name, { access: "gm", args: "NAME", help: "Takes you to a player." }, (event) => order(event, "locate"));
}
for (const name of ["summon", "namego"]) {
  addCommand(name, { access: "gm", args: "NAME", help: "Brings a player to you." }, (event) => {
    order(event, "summon", whereabouts(event.player));
  });
}

ordered.add("locate", ({ player, from }) =>
  sendOrder(from.guid, { from, kind: "arrive", detail: whereabouts(player) }),
);
ordered.add("arrive", ({ player, detail }) => jump(player, detail));
ordered.add("summon", ({ player, from, detail }) => {
  notify(player, `${from.name} summons you.`);
  reply(from, `You summon ${player.name}.`);
  jump(player, detail);
});

// The client's own console sends these. As commands, they are checked and audited.
onMessage("CMSG_TELEPORT_TO_UNIT", ({ player, message }) => runCommand(player, `appear ${message.name.slice(0, 64)}`));
onMessage("CMSG_WORLD_TELEPORT", ({ player, message: { destination } }) => {
  runCommand(player, `go ${spelt(destination.position)} ${destination.map}`);
});
onMessage("CMSG_MOVE_SET_RAW_POSITION", ({ player, message }) => runCommand(player, `go ${spelt(message.position)}`));

/** @param {Place} point */
function spelt({ x, y, z }) {
  return [x, y, z].map((value) => value.toFixed(3)).join(" ");
}
