import { CastFailure, SpellEffect } from "realmsmith/protocol";
import { startAttack } from "../../combat/melee.js";
import { contactDistance } from "../../combat/reach.js";
import { stopShort } from "../../lib/geometry.js";
import { control } from "../../units/control.js";
import { isPlayer } from "../../units/kinds.js";
import { castCheck, effects, withEffect } from "../hooks.js";

/** Yards a second. */
const CHARGE_SPEED = 24;

castCheck(({ caster, target }) => {
  if (control(caster).rooted) return CastFailure.Rooted;
  return target && !caster.world.findPath(caster, target) ? CastFailure.NoPath : null;
}, withEffect(SpellEffect.Charge));

effects.add(SpellEffect.Charge, ({ self, target, impact }) => {
  if (target === self) return;
  const path = self.world.findPath(self, target);
  if (path?.length)
    self.moveAlong(stopShort(self, path, contactDistance(self, target)), {
      run: true,
      speed: CHARGE_SPEED,
      facing: self.angleTo(target),
    });
  if (impact.harmful && isPlayer(self)) startAttack(self, target);
});
