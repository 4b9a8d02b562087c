import { Field } from "realmsmith/protocol";
import { aiActions } from "../registry.js";

aiActions.add("addFlags", ({ action, target }) => {
  target?.setFlag(Field.unitFlags, action.amount, true);
  target?.resetSenses();
});
