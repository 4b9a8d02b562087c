import { sayOneOf } from "../../creatures/lines.js";
import { isUnit } from "../../units/kinds.js";
import { scriptCommand } from "../run.js";

scriptCommand("speak", ({ step, actor, target }) => sayOneOf(actor, step.lines, isUnit(target) ? target : null));
