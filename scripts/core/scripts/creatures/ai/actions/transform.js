import { transform } from "../../changes.js";
import { aiActions } from "../registry.js";

aiActions.add("transform", ({ self, action }) => transform(self, action.creature));
