import { evade } from "../../evading.js";
import { aiActions } from "../registry.js";

aiActions.add("evade", ({ self }) => evade(self));
