// Where a character rests: in an inn, or anywhere in a capital.
/** @import { Player } from "realmsmith/host" */
import { content, defineState } from "realmsmith/host";
import { Field, PlayerFlags } from "realmsmith/protocol";
import { heartbeat, MOVED } from "../character/heartbeat.js";
import { restoring } from "../character/lifecycle.js";
import { isWithin, triggerEvents } from "./triggers.js";
import { AreaFlags, zoneEntered } from "./zone.js";

/** The trigger of the inn that a character is in. Saved, so that it rests there while logged out. */
const lodging = defineState("inn", { saved: true, initial: { trigger: 0 } });

/** @param {Player} player */
function showResting(player) {
  const inn = content.areaTrigger(lodging(player).trigger);
  const inInn = inn !== null && isWithin(player, inn);
  if (!inInn) lodging(player).trigger = 0;
  const inCapital = ((content.area(player.zone)?.flags ?? 0) & AreaFlags.Capital) !== 0;
  player.setFlag(Field.playerFlags, PlayerFlags.Resting, inInn || inCapital);
}

triggerEvents.onEnter.add(({ player, trigger }) => {
  if (!trigger?.inn) return;
  lodging(player).trigger = trigger.id;
  showResting(player);
});

restoring.add(({ player }) => showResting(player));
zoneEntered.add(({ player }) => showResting(player));

heartbeat.add(MOVED, ({ player }) => {
  if (lodging(player).trigger) showResting(player);
});
