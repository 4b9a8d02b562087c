// The shaman sees from the totem for as long as both the totem and the aura last.
/** @import { Unit } from "realmsmith/host" */
import { behavior } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { discharging, dismiss, duty, enlisted, minionsAs } from "../../../pets/minions.js";
import { removeAuras } from "../../aura.js";
import { auraEvents } from "../../aura-hooks.js";
import { lookFrom } from "../../effects/far-sight.js";

const SENTRY_TOTEM = 6495;

enlisted.add("totem", ({ minion, master }) => {
  if (duty(minion).summonedBy === SENTRY_TOTEM) lookFrom(master, minion);
});

discharging.add("totem", ({ minion, master }) => {
  if (duty(minion).summonedBy !== SENTRY_TOTEM) return;
  if (master.getGuid(Field.farSight) === minion.guid) lookFrom(master, null);
  // When it gives way to another of its kind, the aura has just been renewed for that one.
  master.after("sentryGone", 0);
});

/** @param {Unit} master */
function sentriesOf(master) {
  return minionsAs(master, "totem").filter((totem) => duty(totem).summonedBy === SENTRY_TOTEM);
}

auraEvents.onRemove.add(SENTRY_TOTEM, ({ self }) => sentriesOf(self).forEach(dismiss));

behavior("unit", null, {
  timers: {
    sentryGone({ self }) {
      if (sentriesOf(self).length === 0) removeAuras(self, "removed", ({ spell }) => spell === SENTRY_TOTEM);
    },
  },
});
