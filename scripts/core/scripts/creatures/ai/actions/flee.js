import { flee } from "../../fleeing.js";
import { aiActions } from "../registry.js";

aiActions.add("flee", ({ self }) => flee(self));
