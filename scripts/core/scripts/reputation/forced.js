// Auras, such as disguises, that decide what a faction thinks of their bearer.
/** @import { Unit } from "realmsmith/host" */
import { events } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { aurasOn } from "../spells/aura.js";
import { auraEnds, auraStarts } from "../spells/aura-hooks.js";
import { isPlayer } from "../units/kinds.js";
import { forcedRanks } from "./standing.js";

/** @param {Unit} unit */
function listForced(unit) {
  const forcing = aurasOn(unit).flatMap(({ effects }) => effects.filter(({ type }) => type === AuraType.ForceReaction));
  return forcing.map(({ misc, amount }) => ({ faction: misc, rank: amount }));
}

/** @param {Unit} unit */
function updateForced(unit) {
  if (!isPlayer(unit)) return;
  const reactions = listForced(unit);
  forcedRanks(unit).byFaction = Object.fromEntries(reactions.map(({ faction, rank }) => [faction, rank]));
  unit.send("SMSG_SET_FORCED_REACTIONS", { reactions });
  unit.resetSenses();
}

auraStarts.add(AuraType.ForceReaction, ({ self }) => updateForced(self));
auraEnds.add(AuraType.ForceReaction, ({ self }) => updateForced(self));

events.playerEntered.add(({ player }) => {
  if (listForced(player).length > 0) updateForced(player);
});
