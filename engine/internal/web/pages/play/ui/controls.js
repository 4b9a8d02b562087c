// The keyboard and the mouse. Movement and the action bar go by a key's place, and windows by its letter.
import { actionAt, perform } from "../game/actions.js";
import { cancelCast, selectNextEnemy } from "../game/combat.js";
import { bearing } from "../game/geometry.js";
import { footing } from "../game/ground.js";
import { interact, interactNearby, peacefulUse } from "../game/interaction.js";
import { halt, walker, walkTo } from "../game/walker.js";
import { isInWorld, select, world } from "../game/world.js";
import { send } from "../net/connection.js";
import { pointAt, zoom } from "../view/camera.js";
import { entityAt, pointer } from "../view/scene.js";
import { beginTyping } from "./chat-box.js";
import { closeDialog } from "./dialog.js";
import { byId } from "./live.js";
import { takeAllLoot } from "./loot.js";
import { MENU } from "./menu.js";
import { closeWindows, toggleWindow } from "./windows.js";

const DIRECTIONS = {
  north: ["KeyW", "ArrowUp"],
  south: ["KeyS", "ArrowDown"],
  west: ["KeyA", "ArrowLeft"],
  east: ["KeyD", "ArrowRight"],
};
const ACTION_KEYS = [...[..."1234567890"].map((digit) => `Digit${digit}`), "Minus", "Equal"];

/** @type {Set<string>} */
const held = new Set();

function steer() {
  const [north, south, west, east] = Object.values(DIRECTIONS).map((codes) =>
    Number(codes.some((code) => held.has(code))),
  );
  walker.heading =
    north === south && west === east ? null : bearing({ x: 0, y: 0 }, { x: north - south, y: west - east });
}

function backOut() {
  if (cancelCast() || closeDialog() || closeWindows()) return;
  halt();
  select(null);
  send("CMSG_ATTACKSTOP");
}

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function commandFor({ code, key }) {
  if (Object.values(DIRECTIONS).flat().includes(code)) return () => held.add(code);
  if (key === "/" || key === ".") return () => beginTyping(key);
  if (ACTION_KEYS.includes(code)) return () => perform(actionAt(ACTION_KEYS.indexOf(code)));
  const entry = MENU.find((other) => other.key === key.toUpperCase());
  if (entry) return () => toggleWindow(entry.name);
  if (key.toUpperCase() === "F") return () => takeAllLoot() || interactNearby();
  if (key === "Escape") return backOut;
  // Shift and Tab leads into the buttons, where Tab and Enter keep their usual meaning.
  if (document.activeElement !== document.body) return undefined;
  return { Tab: selectNextEnemy, Enter: beginTyping }[key];
}

addEventListener("keydown", (event) => {
  const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Tab");
  const command = isInWorld() && !isBrowsers && !byId("hud").inert && commandFor(event);
  if (!command) return;
  event.preventDefault();
  if (!event.repeat) command();
  steer();
});

addEventListener("keyup", ({ code }) => {
  held.delete(code);
  steer();
});

// No key is reported as released after these, and a hidden page gets no frames in which to stop.
for (const event of ["blur", "visibilitychange"]) {
  addEventListener(event, () => {
    held.clear();
    steer();
    if (document.hidden) halt();
  });
}

const scene = byId("scene");

scene.addEventListener("pointerdown", ({ clientX, clientY, button }) => {
  if (!isInWorld() || byId("hud").inert) return;
  const entity = entityAt(clientX, clientY);
  const use = entity && peacefulUse(entity);
  if (entity && (use || (entity.isUnit && (button !== 0 || entity === world.target)))) interact(entity);
  else if (entity?.isUnit) select(entity);
  else {
    const point = pointAt(clientX, clientY);
    walkTo({ ...point, z: footing(point).z }, 0.3);
  }
});

scene.addEventListener("pointermove", ({ clientX, clientY }) => {
  Object.assign(pointer, { left: clientX, top: clientY });
  scene.classList.toggle("pointing", entityAt(clientX, clientY) !== null);
});
scene.addEventListener("pointerleave", () => Object.assign(pointer, { left: -1, top: -1 }));
scene.addEventListener("wheel", ({ deltaY }) => zoom(1 - 0.08 * Math.sign(deltaY)), { passive: true });

for (const id of ["scene", "hud"]) byId(id).addEventListener("contextmenu", (event) => event.preventDefault());

// A button that kept the focus after a click would take Enter and Tab from the game.
byId("hud").addEventListener("pointerup", () => {
  if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
});
