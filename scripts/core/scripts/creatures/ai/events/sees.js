import { events } from "realmsmith/host";
import { isAlive } from "../../../units/life.js";
import { Reaction, reaction } from "../../../units/reaction.js";
import { isHiddenFrom, sensing } from "../../aggro.js";
import { isAtLeisure } from "../../mind.js";
import { raise } from "../interpreter.js";
import { planOf } from "../plans.js";
import { aiEvents } from "../registry.js";

aiEvents.set("sees", {
  test(self, { radius, friendly }, { invoker }) {
    if (!invoker || !isAlive(invoker) || self.distanceTo(invoker) > radius) return false;
    const hostile = reaction(self, invoker) === Reaction.Hostile;
    return hostile !== friendly && !isHiddenFrom(self, invoker) && self.world.canSee(self, invoker);
  },
});

/** @param {import("realmsmith/host").Creature} self */
function sightOf(self) {
  const steps = planOf(self)?.raised.sees;
  return steps ? Math.max(...steps.map(({ rule }) => rule.radius)) : 0;
}

sensing.add((event) => {
  event.radius = Math.max(event.radius, sightOf(event.self));
});

events.noticed.add((event) => {
  const { self, player } = event;
  const sight = sightOf(self);
  if (sight === 0 || !isAtLeisure(self)) return;
  event.radius = Math.max(event.radius, sight);
  raise(self, "sees", { invoker: player });
});
