import { SpellEffect } from "realmsmith/protocol";
import { makeHome } from "../../npcs/innkeeper.js";
import { isPlayer } from "../../units/kinds.js";
import { effects } from "../hooks.js";

effects.add(SpellEffect.Bind, ({ self, target }) => {
  if (isPlayer(target)) makeHome(target, self);
});
