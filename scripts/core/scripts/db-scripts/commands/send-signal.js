import { sendSignal } from "../../creatures/signals.js";
import { isUnit } from "../../units/kinds.js";
import { scriptCommand } from "../run.js";

scriptCommand("sendSignal", ({ step, actor, target }) =>
  sendSignal(actor, step.amount, step.radius, isUnit(target) ? target : null),
);
