import { scriptCommand, startOneOf } from "../run.js";

scriptCommand("runScript", ({ step, actor, target }) => startOneOf(step.scripts, actor, target));
