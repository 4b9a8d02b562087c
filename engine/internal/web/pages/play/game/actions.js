// The buttons of the action bar, which the server saves.
import { on, send } from "../net/connection.js";
import { Field } from "../net/world_gen.js";
import { cast } from "./combat.js";
import { spells } from "./content.js";
import { placesOf, useItem } from "./inventory.js";
import { complain } from "./notices.js";
import { isHidden, isPassive } from "./spellbook.js";
import { world } from "./world.js";

/** At most one of the two is not zero. @typedef {{ spell?: number, item?: number }} Action */

const BAR_SIZE = 12;
const ITEM_TYPE = 0x80;
/** The first button of the bar that a shapeshift form or stance brings up. @type {Record<number, number>} */
const FORM_BARS = { 1: 72, 5: 96, 8: 96, 17: 72, 18: 84, 19: 96, 30: 72 };

/** @type {number[]} */
let buttons = [];

/** A form's own bar, unless that is empty. */
function firstButton() {
  const first = FORM_BARS[world.self.byte(Field.posture, 2)] ?? 0;
  return buttons.slice(first, first + BAR_SIZE).some(Boolean) ? first : 0;
}

/** @param {number} slot @returns {Action} */
export function actionAt(slot) {
  const button = buttons[firstButton() + slot] ?? 0;
  const [type, id] = [button >>> 24, button & 0xffffff];
  return { spell: type === 0 ? id : 0, item: type === ITEM_TYPE ? id : 0 };
}

/** @param {number} index @param {number} button */
function setButton(index, button) {
  buttons[index] = button;
  send("CMSG_SET_ACTION_BUTTON", { index, button });
}

/** @param {number} slot @param {Action} action */
export function setAction(slot, { spell = 0, item }) {
  setButton(firstButton() + slot, item ? ((ITEM_TYPE << 24) | item) >>> 0 : spell);
}

/** Puts an action in the first free slot, unless it is on the bar. @param {Action} action @returns {boolean} */
export function addAction(action) {
  const bar = Array.from({ length: BAR_SIZE }, (_, slot) => actionAt(slot));
  if (bar.some(({ spell, item }) => spell === action.spell || item === action.item)) return true;
  const free = bar.findIndex(({ spell, item }) => !spell && !item);
  if (free >= 0) setAction(free, action);
  return free >= 0;
}

/** @param {Action} action */
export function perform({ spell, item }) {
  const known = spell && spells.get(spell);
  if (known) cast(known);
  if (!item) return;
  const [place] = placesOf(item);
  if (place) useItem(place);
  else complain("You have none left.");
}

on("SMSG_ACTION_BUTTONS", (message) => {
  buttons = message.buttons;
});

on("SMSG_LEARNED_SPELL", async ({ spell: id }) => {
  const spell = await spells.load(id);
  if (spell && !isPassive(spell) && !isHidden(spell)) addAction({ spell: id });
});

on("SMSG_SUPERCEDED_SPELL", ({ oldSpell, newSpell }) => {
  for (const [index, button] of buttons.entries()) if (button === oldSpell) setButton(index, newSpell);
});
