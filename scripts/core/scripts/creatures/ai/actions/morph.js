import { displayOf, morph } from "../../changes.js";
import { aiActions } from "../registry.js";

aiActions.add("morph", ({ self, action }) => morph(self, displayOf(action)));
