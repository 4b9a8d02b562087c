// Only players fly: the client of this build cannot show a creature thrown through the air.
import { SpellEffect } from "realmsmith/protocol";
import { control } from "../../units/control.js";
import { isPlayer } from "../../units/kinds.js";
import { interruptCast } from "../cast.js";
import { effects } from "../hooks.js";

/** The effects give speeds in tenths of a yard a second. */
const TENTHS = 10;
const GRAVITY = 19.29;

effects.add(SpellEffect.KnockBack, ({ self, target, effect, amount }) => {
  if (!isPlayer(target) || control(target).rooted) return;
  const away = self === target ? target.orientation + Math.PI : self.angleTo(target);
  interruptCast(target);
  target.knockBack(away, effect.misc / TENTHS, amount / TENTHS);
});

effects.add(SpellEffect.PlayerPull, ({ self, target, effect }) => {
  if (!isPlayer(target) || control(target).rooted) return;
  const speed = Math.max(1, effect.misc / TENTHS);
  const flight = target.distanceTo(self) / speed;
  target.knockBack(target.angleTo(self), speed, (GRAVITY * flight) / 2);
});
