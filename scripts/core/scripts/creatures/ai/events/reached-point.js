import { aiEvents } from "../registry.js";

aiEvents.set("reachedPoint", {
  watched: "always",
  test: (self, { position, radius }) => self.distanceTo(position) <= radius,
});
