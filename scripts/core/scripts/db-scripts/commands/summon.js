import { setRunning } from "../../creatures/routine.js";
import { summonCreature } from "../../creatures/summons.js";
import { placeOf, scriptCommand } from "../run.js";

scriptCommand("summon", ({ step, actor }) => {
  const place = placeOf(step);
  const beside = !place.x && !place.y && !place.z;
  setRunning(summonCreature(actor, step.creature, beside ? null : place, { idleFor: step.duration }), step.on);
});
