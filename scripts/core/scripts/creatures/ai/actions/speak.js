import { chance } from "../../../lib/random.js";
import { principalOf } from "../../../units/masters.js";
import { sayOneOf } from "../../lines.js";
import { findTarget } from "../../targets.js";
import { aiActions } from "../registry.js";

aiActions.add("speak", ({ self, action, invoker }) => {
  const to = invoker ? principalOf(invoker) : findTarget(self, "victim", {});
  if (chance(action.chance)) sayOneOf(self, action.lines, to);
});
