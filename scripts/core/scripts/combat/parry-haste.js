// A parry brings the defender's next swing forward.
import { now } from "realmsmith/host";
import { templateOf } from "../creatures/template.js";
import { isCreature } from "../units/kinds.js";
import { Hand, sheet } from "../units/stats.js";
import { hitResolved } from "./damage.js";
import { melee, rescheduleSwing } from "./melee.js";

/** Shares of the time between swings. */
const GAINED = 0.4;
const LEAST_LEFT = 0.2;

hitResolved.add("parry", ({ target, kind }) => {
  if (kind !== "swing" || (isCreature(target) && templateOf(target).traits.noParryHaste)) return;
  const { readyAt } = melee(target);
  const { weapons } = sheet(target);
  const hand = weapons[Hand.Off] && readyAt[Hand.Off] < readyAt[Hand.Main] ? Hand.Off : Hand.Main;
  const interval = weapons[hand]?.interval ?? 0;
  const left = readyAt[hand] - now();
  const least = interval * LEAST_LEFT;
  if (left > least) rescheduleSwing(target, hand, Math.max(least, left - interval * GAINED));
});
