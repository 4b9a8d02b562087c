import { creatureCommand } from "../run.js";

creatureCommand("turn", ({ step, actor }) => actor.face(step.orientation));
creatureCommand("faceTarget", ({ actor, target }) => target && target !== actor && actor.face(actor.angleTo(target)));
