import { SpellEffect } from "realmsmith/protocol";
import { effects } from "../hooks.js";

effects.add(SpellEffect.TeleportUnits, ({ target, cast }) => {
  if (cast.destination) target.teleport(cast.destination);
});
