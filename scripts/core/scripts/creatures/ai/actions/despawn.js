import { despawn } from "../../../units/removal.js";
import { aiActions } from "../registry.js";

aiActions.add("despawn", ({ self, action }) => despawn(self, action.duration));
