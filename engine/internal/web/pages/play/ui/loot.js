/** @import { LootItem } from "realmsmith/protocol" */
import { h } from "../../shared/dom.js";
import { complain, tell } from "../game/notices.js";
import { moneyText, spellOut } from "../game/words.js";
import { find } from "../game/world.js";
import { on, send } from "../net/connection.js";
import { LootError, LootType } from "../net/world_gen.js";
import { closeDialog, currentDialog, dropDialog, openDialog } from "./dialog.js";
import { icon } from "./icons.js";
import { button, money } from "./parts.js";
import { itemRow } from "./rows.js";

/** What is left in the open loot. */
const loot = { copper: 0, items: /** @type {LootItem[]} */ ([]) };

const takeMoney = () => send("CMSG_LOOT_MONEY");
/** @param {LootItem} item */
const take = ({ slot }) => send("CMSG_AUTOSTORE_LOOT_ITEM", { slot });

/** @returns {boolean} Whether any loot is open. */
export function takeAllLoot() {
  if (currentDialog()?.kind !== "loot") return false;
  if (loot.copper > 0) takeMoney();
  loot.items.forEach(take);
  closeIfEmpty();
  return true;
}

function closeIfEmpty() {
  if (currentDialog()?.kind === "loot" && loot.copper === 0 && loot.items.length === 0) closeDialog();
}

on("SMSG_LOOT_RESPONSE", ({ source, type, error, money: copper, items }) => {
  if (type === LootType.Error) return complain(`You cannot loot that: ${spellOut(LootError, error).toLowerCase()}.`);
  Object.assign(loot, { copper, items });
  const page = () => ({
    title: find(source)?.name ?? "Loot",
    body: [
      loot.copper > 0 &&
        h("button", { className: "row", onclick: takeMoney }, icon("coin", "#e9b858"), money(loot.copper)),
      loot.items.map((item) => itemRow(item, { onclick: () => take(item) })),
      loot.copper === 0 && loot.items.length === 0 && h("p", "muted", "There is nothing here."),
    ],
    footer: [button("Take all (F)", takeAllLoot, { primary: true })],
  });
  openDialog({ kind: "loot", partner: source, page, onClose: () => send("CMSG_LOOT_RELEASE", { source }) });
});

on("SMSG_LOOT_REMOVED", ({ slot }) => {
  loot.items = loot.items.filter((item) => item.slot !== slot);
  closeIfEmpty();
});

on("SMSG_LOOT_CLEAR_MONEY", () => {
  tell(`You loot ${moneyText(loot.copper)}.`, "loot");
  loot.copper = 0;
  closeIfEmpty();
});

on("SMSG_LOOT_RELEASE_RESPONSE", ({ source }) => {
  if (currentDialog()?.partner === source) dropDialog("loot");
});
