import { isUnit } from "../../units/kinds.js";
import { creatureCommand } from "../run.js";

creatureCommand("attack", ({ actor, target }) => isUnit(target) && actor.attack(target));
