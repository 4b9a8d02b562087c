/** @import { Player } from "realmsmith/host" */
import { content, defineState, onMessage } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { Controls } from "../units/fields.js";
import { outfitting, restoring } from "./lifecycle.js";

const BUTTONS = 120;
const ITEM_BUTTON = 0x8000_0000;

/** The buttons are the client's own numbers. What one names is checked when it is used, not here. */
export const bars = defineState("actionBars", {
  saved: true,
  initial: { buttons: /** @type {Record<number, number>} */ ({}), shown: 0 },
});

/** @param {Player} player */
export function sendActionButtons(player) {
  const { buttons } = bars(player);
  player.send("SMSG_ACTION_BUTTONS", { buttons: Array.from({ length: BUTTONS }, (_, index) => buttons[index] ?? 0) });
}

outfitting.add(({ player, start }) => {
  for (const { button, spell, item } of start.actions) {
    bars(player).buttons[button] = item ? ITEM_BUTTON + item : (content.spell(spell)?.clientSpell ?? 0);
  }
});

restoring.add(({ player }) => player.set(Field.controls, bars(player).shown, Controls.ActionBars));

onMessage("CMSG_SET_ACTION_BUTTON", ({ player, message: { index, button } }) => {
  if (index >= BUTTONS) return;
  if (button) bars(player).buttons[index] = button;
  else delete bars(player).buttons[index];
});

onMessage("CMSG_SET_ACTIONBAR_TOGGLES", ({ player, message }) => {
  bars(player).shown = message.bars;
  player.set(Field.controls, message.bars, Controls.ActionBars);
});
