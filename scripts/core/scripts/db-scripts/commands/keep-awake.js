import { keepAwake } from "../../spawns/spawning.js";
import { creatureCommand } from "../run.js";

creatureCommand("keepAwake", ({ step, actor }) => keepAwake(actor, step.on));
