import { injuredFriend } from "../../targets.js";
import { aiEvents } from "../registry.js";

aiEvents.set("friendInjured", {
  watched: "fighting",
  test: (self, rule) => injuredFriend(self, rule.radius, (_, lacking) => lacking >= rule.missingHealth),
});
