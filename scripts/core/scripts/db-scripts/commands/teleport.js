import { placeOf, scriptCommand } from "../run.js";

scriptCommand("teleport", ({ step, player }) => player?.teleport({ ...placeOf(step), map: step.map }));
