import { setFaction } from "../../changes.js";
import { aiActions } from "../registry.js";

aiActions.add("setFaction", ({ self, action }) => setFaction(self, action.faction, action.until));
