/** @import { Place, Unit } from "realmsmith/host" */

import { now } from "realmsmith/host";
import { CastFailure, Field, SpellEffect, UnitFlags } from "realmsmith/protocol";
import { home } from "../../character/home.js";
import { leaveCombat } from "../../combat/engagement.js";
import { contactDistance } from "../../combat/reach.js";
import { row } from "../../lib/rows.js";
import { isPlayer } from "../../units/kinds.js";
import { Family } from "../attributes.js";
import { readyAt, startCooldown } from "../cooldowns.js";
import { castCheck, dummyMeaning, effects, withEffect } from "../hooks.js";
import { SpellTarget } from "../targeting.js";
import { groundTowards } from "../targets/places.js";

const HEARTHSTONE = { spell: 8690, item: 6948 };

/** @param {Unit} unit @param {Place | null} place */
function send(unit, place) {
  if (!place || unit.get(Field.unitFlags) & UnitFlags.TaxiFlight) return;
  if (isPlayer(unit) || (place.map ?? unit.world.map) === unit.world.map) unit.teleport(place);
}

effects.add(SpellEffect.TeleportUnits, ({ target, effect, cast, impact }) => {
  if (effect.targetB === SpellTarget.Home) leaveCombat(target);
  send(target, impact.place ?? cast.destination);
});

// The script effect of a journey home or to a city has nothing to add to the teleport.
dummyMeaning((spell, { type }) => {
  const [first] = spell.effects;
  const known = first.targetB === SpellTarget.Home || (spell.family === Family.Mage && spell.destination.length > 0);
  return type === SpellEffect.ScriptEffect && first.type === SpellEffect.TeleportUnits && known;
});

effects.add(SpellEffect.Leap, ({ target, cast, impact }) => send(target, impact.place ?? cast.destination));

effects.add(SpellEffect.TeleportUnitsFaceCaster, ({ self, target, effect }) => {
  const spot = groundTowards(self, self.orientation, effect.radius || contactDistance(self, target));
  send(target, { ...spot, orientation: self.orientation + Math.PI });
});

// A character that is stuck goes home, at the price of its hearthstone's cooldown.
castCheck(({ caster, begun }) => {
  if (begun) return null;
  const ready = readyAt(caster, row("spell", HEARTHSTONE.spell), HEARTHSTONE.item) <= now();
  return ready ? null : CastFailure.ItemNotReady;
}, withEffect(SpellEffect.Stuck));

effects.add(SpellEffect.Stuck, ({ self }) => {
  if (!isPlayer(self)) return;
  startCooldown(self, row("spell", HEARTHSTONE.spell), HEARTHSTONE.item);
  send(self, home(self).place);
});
