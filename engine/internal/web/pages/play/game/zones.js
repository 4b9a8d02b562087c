// Where the character is: a client tells the server of each zone and area trigger that it enters.
/** @import { AreaTrigger } from "realmsmith/content" */
import { on, send } from "../net/connection.js";
import { Cache } from "./cache.js";
import { areas, fetchContent, maps } from "./content.js";
import { distance3d } from "./geometry.js";
import { patchAt } from "./ground.js";
import { movementInfo } from "./walker.js";
import { when, world } from "./world.js";

/** @type {Cache<number, Pick<AreaTrigger, "id" | "position" | "radius" | "size" | "orientation">[]>} */
const triggers = new Cache((map) => fetchContent(`triggers/${map}`));

let zone = 0;
/** @type {number[]} */
let inside = [];

when("cleared", () => {
  zone = 0;
  inside = [];
});

on("SMSG_INIT_WORLD_STATES", (message) => {
  zone = message.zone;
});

const currentArea = () => patchAt(world.self.x, world.self.y).area || zone;

export const placeName = () => (areas.get(currentArea()) ?? maps.get(world.map))?.name ?? "";

/** @param {Pick<AreaTrigger, "position" | "radius" | "size" | "orientation">} trigger */
function contains({ position, radius, size, orientation }) {
  const { self } = world;
  if (radius > 0) return distance3d(self, position) <= radius;
  const [north, west] = [self.x - position.x, self.y - position.y];
  const [cos, sin] = [Math.cos(orientation), Math.sin(orientation)];
  const offsets = [north * cos + west * sin, west * cos - north * sin, self.z - position.z];
  return offsets.every((offset, axis) => Math.abs(offset) <= size[axis] / 2);
}

export function reportSurroundings() {
  const area = areas.get(currentArea());
  const current = area ? area.zone || currentArea() : zone;
  if (current !== zone) send("CMSG_ZONEUPDATE", { zone: current });
  zone = current;

  const before = inside;
  inside = (triggers.get(world.map) ?? []).filter(contains).map(({ id }) => id);
  for (const trigger of inside.filter((id) => !before.includes(id))) {
    // The server checks the claim against the last place that it was told.
    send("MSG_MOVE_HEARTBEAT", movementInfo());
    send("CMSG_AREATRIGGER", { trigger });
  }
}
