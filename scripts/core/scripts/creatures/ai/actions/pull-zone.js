import { pullZone } from "../../help.js";
import { aiActions } from "../registry.js";

aiActions.add("pullZone", ({ self }) => pullZone(self));
