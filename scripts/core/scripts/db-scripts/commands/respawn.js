import { respawnAfter } from "../../spawns/spawning.js";
import { isAlive } from "../../units/life.js";
import { removeEntity } from "../../units/removal.js";
import { creatureCommand } from "../run.js";

creatureCommand("respawn", ({ actor }) => {
  const { world, spawnId } = actor;
  if (!spawnId || isAlive(actor)) return;
  removeEntity(actor);
  respawnAfter(world, spawnId, 0);
});
