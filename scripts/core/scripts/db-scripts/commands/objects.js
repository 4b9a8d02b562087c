/** @import { GameObject } from "realmsmith/host" */
/** @import { Order } from "../run.js" */
import { closeDoor, openDoor, resetDoor } from "../../objects/doors.js";
import { isGameObject } from "../../objects/template.js";
import { useObject } from "../../objects/use.js";
import { callUp, respawnAfter } from "../../spawns/spawning.js";
import { isUnit } from "../../units/kinds.js";
import { removeEntity } from "../../units/removal.js";
import { scriptCommand } from "../run.js";

/** Adds a command for the object of the step's spawn, or else for whichever party is one.
 * @param {Order["step"]["command"]} name @param {(object: GameObject, order: Order) => unknown} run */
function objectCommand(name, run) {
  scriptCommand(name, (order) => {
    const { step, actor, target } = order;
    const object = (step.spawn ? [actor.world.spawned(step.spawn)] : [actor, target]).find(isGameObject);
    if (object) run(object, order);
  });
}

objectCommand("openDoor", (object, { step }) => openDoor(object, step.duration));
objectCommand("closeDoor", (object, { step }) => closeDoor(object, step.duration));
objectCommand("resetObject", resetDoor);

objectCommand("useObject", (object, { actor, target }) => {
  const user = [actor, target].find(isUnit);
  if (user) useObject(object, user);
});

objectCommand("hideObject", (object, { step }) => {
  if (object.spawnId && step.duration) respawnAfter(object.world, object.spawnId, step.duration);
  removeEntity(object);
});

scriptCommand("showObject", ({ step, actor }) => callUp(actor.world, step.spawn || actor.spawnId, step.duration));
