import { sendSignal } from "../../signals.js";
import { aiActions } from "../registry.js";

aiActions.add("sendSignal", ({ self, action, invoker }) => sendSignal(self, action.amount, action.radius, invoker));
