// A spell or an item as a line of a list.
/** @import { Child } from "../../shared/dom.js" */
import { h } from "../../shared/dom.js";
import { spells } from "../game/content.js";
import { items } from "../game/queries.js";
import { itemIcon, qualityColor, spellIcon } from "./icons.js";
import { styled } from "./live.js";
import { describeItem, describeSpell, tip } from "./tooltips.js";

/** @typedef {Partial<Omit<HTMLButtonElement, "style">>} Properties */

/** @param {{ item: number, count: number }} stack @param {Properties} properties @param {Child} [aside] */
export function itemRow({ item, count }, properties = {}, aside = null) {
  const template = items.get(item);
  const name = styled(h("span", "name tinted", template?.name, count > 1 && ` ×${count}`), {
    tint: qualityColor(template),
  });
  return h(
    "button",
    { className: "row", onpointermove: tip(() => describeItem(item)), ...properties },
    itemIcon(template),
    name,
    aside,
  );
}

/** @param {number} id @param {Properties} properties @param {Child} [aside] */
export function spellRow(id, properties = {}, aside = null) {
  const spell = spells.get(id);
  const name = h("span", "name", spell?.name, Boolean(spell?.rank) && h("small", "muted", ` rank ${spell?.rank}`));
  return h(
    "button",
    { className: "row", onpointermove: tip(() => describeSpell(id)), ...properties },
    spellIcon(spell),
    name,
    aside,
  );
}
