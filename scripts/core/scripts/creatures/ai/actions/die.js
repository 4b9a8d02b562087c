import { die } from "../../../units/life.js";
import { aiActions } from "../registry.js";

aiActions.add("die", ({ self }) => die(self, null));
