import { scriptCommand } from "../run.js";

scriptCommand("giveItem", ({ step, player }) => player?.giveItem(step.item, Math.max(1, step.amount)));
