// What a unit looks like under its auras. A disguise covers a form, and a harmful one a helpful one.

import { content, defineState } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { statsChanged, whenChanging } from "../../units/stats.js";
import { auraModifies } from "../aura-hooks.js";
import { formBody } from "./shapeshift.js";

/** `own` is what it showed before, which a script may have set. */
const guise = defineState("guise", { initial: { shown: 0, own: 0 } });

auraModifies.add(AuraType.Transform, ({ aura, effect, detail: { flat } }) => {
  const displays = content.creature(effect.misc)?.displays;
  if (displays && (aura.harmful || !flat.disguise)) flat.disguise = displays[aura.id % displays.length];
});

statsChanged.add(whenChanging(["disguise", "form"]), ({ unit, modifiers: { flat } }) => {
  const state = guise(unit);
  const display = flat.disguise || (flat.form && formBody(unit)?.display) || 0;
  if (display === state.shown) return;
  if (state.shown === 0) state.own = unit.display;
  state.shown = display;
  unit.display = display || state.own;
});
