/** @import { Place } from "realmsmith/host" */

import { SpellEffect } from "realmsmith/protocol";
import { isPlayer } from "../../units/kinds.js";
import { effects } from "../hooks.js";

effects.add(SpellEffect.TeleportUnits, ({ target, cast, impact }) => {
  const place = /** @type {Place | null} */ (impact.place ?? cast.destination);
  if (place && (isPlayer(target) || (place.map ?? target.world.map) === target.world.map)) target.teleport(place);
});
