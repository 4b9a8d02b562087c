import { findTarget } from "../../targets.js";
import { aiEvents } from "../registry.js";

aiEvents.set("friendControlled", {
  watched: "fighting",
  test: (self, { radius }) => findTarget(self, "controlledFriend", { radius }),
});
