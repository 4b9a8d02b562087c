import { pausePatrol, setMovement, setRunning } from "../../creatures/routine.js";
import { creatureCommand } from "../run.js";

creatureCommand("setMovement", ({ step, actor }) => setMovement(actor, step.movement, step.radius, step.relative));
creatureCommand("setRun", ({ step, actor }) => setRunning(actor, step.on));
creatureCommand("pauseWaypoints", ({ step, actor }) => pausePatrol(actor, step.on));
