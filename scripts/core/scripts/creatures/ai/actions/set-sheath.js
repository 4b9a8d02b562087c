import { Field } from "realmsmith/protocol";
import { Sheath } from "../../../units/fields.js";
import { aiActions } from "../registry.js";

aiActions.add("setSheath", ({ self, action }) => self.set(Field.sheath, action.amount, Sheath.State));
