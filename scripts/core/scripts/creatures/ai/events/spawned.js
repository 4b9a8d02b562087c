import { content } from "realmsmith/host";
import { creatureEvents } from "../../events.js";
import { raise } from "../interpreter.js";
import { aiEvents } from "../registry.js";

aiEvents.set("spawned", {
  test: (self, { maps, zone }) => (maps.length === 0 || maps.includes(self.world.map)) && (!zone || isIn(self, zone)),
});

/** @param {import("realmsmith/host").Creature} self @param {number} id An area or a zone. */
function isIn(self, id) {
  const area = self.world.areaAt(self) ?? content.map(self.world.map)?.zone ?? 0;
  return area === id || content.area(area)?.zone === id;
}

creatureEvents.onSpawn.add(({ self }) => raise(self, "spawned"));
