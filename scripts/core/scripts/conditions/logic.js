import { conditionTest, meets } from "./check.js";

conditionTest("all", (subject, { of }, other) => of.every((id) => meets(subject, id, other)));
conditionTest("any", (subject, { of }, other) => of.some((id) => meets(subject, id, other)));
conditionTest("never", () => false);
