// The buttons that open the player's windows, and the windows themselves.
/** @import { Page } from "./parts.js" */
import { h } from "../../shared/dom.js";
import { send } from "../net/connection.js";
import { bagsPage, characterPage } from "./belongings.js";
import { glyph } from "./icons.js";
import { questsPage, spellsPage } from "./journal.js";
import { live } from "./live.js";
import { fact, panel } from "./parts.js";
import { toggleWindow, windows } from "./windows.js";

const CONTROLS = [
  ["Walk", "W A S D, arrows, or click"],
  ["Talk, loot, open", "Click, or F"],
  ["Target", "Click, or Tab"],
  ["Attack", "Click again, or right-click"],
  ["Use the action bar", "1 to ="],
  ["Clear a button, end an aura", "Right-click it"],
  ["Zoom", "Mouse wheel"],
  ["Chat", "Enter; /help lists commands"],
  ["Close, cancel", "Esc"],
];

/** @returns {Page} */
const helpPage = () => ({
  title: "Controls",
  body: CONTROLS.map(([deed, keys]) => fact(h("span", "muted", deed), keys)),
});

export const MENU = /** @type {const} */ ([
  { name: "character", label: "Character", key: "C", symbol: "person", page: characterPage },
  { name: "spells", label: "Spells", key: "P", symbol: "book", page: spellsPage },
  { name: "quests", label: "Quests", key: "L", symbol: "scroll", page: questsPage },
  { name: "bags", label: "Bags", key: "B", symbol: "bag", page: bagsPage },
  { name: "help", label: "Help", key: "H", symbol: "question", page: helpPage },
]);

live("menu", () => [
  ...MENU.map(({ name, label, key, symbol }) => {
    const isOpen = name === "bags" ? windows.bags : windows.book === name;
    return h(
      "button",
      { title: `${label} (${key})`, ariaPressed: `${isOpen}`, onclick: () => toggleWindow(name) },
      glyph(symbol),
      label,
    );
  }),
  h("button", { onclick: () => send("CMSG_LOGOUT_REQUEST") }, glyph("door"), "Log out"),
]);

live("book", () => {
  const open = MENU.find(({ name }) => name === windows.book);
  return open && panel(open.page(), () => toggleWindow(open.name));
});

live("bags", () => windows.bags && panel(bagsPage(), () => toggleWindow("bags")));
