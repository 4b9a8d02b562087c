import { Field } from "realmsmith/protocol";
import { aiActions } from "../registry.js";

aiActions.add("removeFlags", ({ action, target }) => {
  target?.setFlag(Field.unitFlags, action.amount, false);
  target?.resetSenses();
});
