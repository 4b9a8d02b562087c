/** @import { Unit } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { Field, Gender } from "realmsmith/protocol";
import { modified } from "./modifiers.js";
import { sheet, statsChanged, whenChanging } from "./stats.js";

const USUAL_BODY = { radius: 0.4, reach: 1.5, gender: Gender.None, scale: 1 };

/** The size and gender of a display.
 * @param {number} display */
export function bodyOf(display) {
  return content.display(display) ?? USUAL_BODY;
}

/** Gives a unit its own display and the size that goes with it.
 * @param {Unit} unit @param {number} display @param {number} [scale] In place of the display's. */
export function setBody(unit, display, scale) {
  const body = bodyOf(display);
  unit.display = display;
  unit.set(Field.nativeDisplay, display);
  unit.set(Field.boundingRadius, body.radius);
  unit.set(Field.combatReach, body.reach);
  unit.set(Field.castSpeed, 1);
  sheet(unit).baseScale = scale || body.scale;
  unit.scale = sheet(unit).baseScale;
}

statsChanged.add(whenChanging(["size"]), ({ unit, modifiers }) => {
  unit.scale = modified(modifiers, "size", sheet(unit).baseScale);
});
