import { isCreature } from "../../units/kinds.js";
import { despawn } from "../../units/removal.js";
import { scriptCommand } from "../run.js";

scriptCommand("despawn", ({ step, actor, target }) => {
  const creature = [target, actor].find(isCreature);
  if (creature) despawn(creature, step.duration);
});
