import { aiActions } from "../registry.js";

aiActions.add("setField", ({ action, target }) => target?.setSlot(action.slot, action.amount));
