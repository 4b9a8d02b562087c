// The bags, and the character's window with what it wears.
/** @import { Place } from "../game/inventory.js" */
/** @import { Page } from "./parts.js" */
import { h } from "../../shared/dom.js";
import { classOf, raceOf } from "../game/content.js";
import { bagSlots, carried, moveItem, takeOff, useItem, worn } from "../game/inventory.js";
import { items } from "../game/queries.js";
import { spellOut } from "../game/words.js";
import { world } from "../game/world.js";
import { send } from "../net/connection.js";
import { EquipmentSlot, Field } from "../net/world_gen.js";
import { playerFigure } from "../view/figures.js";
import { currentDialog } from "./dialog.js";
import { draggable, dropTarget } from "./dragging.js";
import { glyph, itemIcon, portrait } from "./icons.js";
import { fact, money } from "./parts.js";
import { ask } from "./prompts.js";
import { describeItem, tip } from "./tooltips.js";

const STATS = ["Strength", "Agility", "Stamina", "Intellect", "Spirit"];

/** @param {Place} place @param {(place: Place) => void} use @param {string} purpose What it holds when empty. */
function itemSlot(place, use, purpose = "") {
  const drops = dropTarget(({ place: from }) => from && moveItem(from, place));
  const { item } = place;
  if (!item)
    return h("button", { className: "slot", ariaLabel: purpose || "Empty", ...drops }, h("small", {}, purpose));
  const count = item.get(Field.itemStackCount);
  const properties = {
    className: "slot",
    ariaLabel: items.get(item.entry)?.name,
    onclick: () => use(place),
    oncontextmenu: () => use(place),
    onpointermove: tip(() => describeItem(item.entry)),
    ...draggable({ item: item.entry, place }),
    ...drops,
  };
  return h("button", properties, itemIcon(items.get(item.entry)), count > 1 && h("b", "count", count));
}

/** @param {Place} place */
function useOrSell(place) {
  const dialog = currentDialog();
  if (dialog?.kind === "vendor") send("CMSG_SELL_ITEM", { npc: dialog.partner, item: place.item?.guid });
  else useItem(place);
}

/** @param {Place} place */
function offerToDestroy({ bag, slot, item }) {
  const destroy = () => {
    // Something else may have come to lie there while the player thought about it.
    const now = [...carried(), ...worn(), ...bagSlots()].find((place) => place.bag === bag && place.slot === slot);
    if (now?.item === item) send("CMSG_DESTROYITEM", { bag, slot });
  };
  ask(`Destroy ${items.get(item?.entry ?? 0)?.name}?`, "Destroy", destroy);
}

/** @returns {Page} */
export function bagsPage() {
  const bin = dropTarget(({ place }) => place && offerToDestroy(place));
  return {
    title: "Bags",
    body: [
      h(
        "div",
        "slots",
        carried().map((place) => itemSlot(place, useOrSell)),
      ),
      h("h4", {}, "Bag slots"),
      h(
        "div",
        "slots",
        bagSlots().map((place) => itemSlot(place, takeOff, "Bag")),
      ),
    ],
    footer: [
      h("small", { className: "muted bin", ...bin }, glyph("flame"), "Drop here to destroy"),
      money(world.self.get(Field.money)),
    ],
  };
}

/** @returns {Page} */
export function characterPage() {
  const { self } = world;
  const damage = [Field.minDamage, Field.maxDamage].map((field) => Math.round(self.floats[field])).join(" to ");
  const facts = [
    ...STATS.map((name, index) => fact(name, self.get(Field.stats, index))),
    fact("Armour", self.get(Field.resistances)),
    fact("Damage", damage),
  ];
  return {
    title: self.name,
    body: [
      h("p", "muted", `Level ${self.level} ${raceOf(self.race)?.name} ${classOf(self.class)?.name}`),
      h("div", "sheet", portrait(playerFigure(self)), h("div", {}, facts)),
      h(
        "div",
        "slots",
        worn().map((place) => itemSlot(place, takeOff, spellOut(EquipmentSlot, place.slot).replace(/\d/, ""))),
      ),
    ],
  };
}
