/** @import { Action } from "../game/actions.js" */
/** @import { Spell } from "../game/content.js" */
import { h } from "../../shared/dom.js";
import { actionAt, perform, setAction } from "../game/actions.js";
import { combat, isPlainAttack, needsEnemy } from "../game/combat.js";
import { spells } from "../game/content.js";
import { distance } from "../game/geometry.js";
import { countOf } from "../game/inventory.js";
import { items } from "../game/queries.js";
import { canAfford, cooldownOf, usageOf } from "../game/spellbook.js";
import { shortTime } from "../game/words.js";
import { world } from "../game/world.js";
import { draggable, dropTarget } from "./dragging.js";
import { itemIcon, spellIcon } from "./icons.js";
import { live, styled } from "./live.js";
import { describeItem, describeSpell, tip } from "./tooltips.js";

const KEY_CAPS = [..."1234567890-="];
/** Ranges run between bodies, which are about this many yards thick together. */
const BODIES = 3;
/** A shorter wait needs no figure. */
const COUNTED_WAIT = 1600;

/** @param {Spell} spell */
function conditionOf(spell) {
  const { self, target } = world;
  if (isPlainAttack(spell) && combat.victim) return "active";
  if (!canAfford(spell)) return "unusable";
  return target && needsEnemy(spell) && distance(self, target) > spell.maxRange + BODIES ? "far" : "";
}

/** @param {Action} action */
function cooldownShade({ spell: id, item }) {
  const usage = item ? usageOf(item) : undefined;
  const spell = spells.get(usage?.spell ?? id ?? 0);
  const cooldown = spell && cooldownOf(spell, usage);
  if (!cooldown) return null;
  const left = cooldown.end - performance.now();
  return styled(h("span", "cooldown", left > COUNTED_WAIT && shortTime(left)), {
    share: (left / (cooldown.end - cooldown.start)).toFixed(3),
  });
}

/** @param {string} cap @param {number} slot */
function actionButton(cap, slot) {
  const action = actionAt(slot);
  const { spell: id = 0, item } = action;
  const drops = dropTarget((dropped) => {
    if (dropped.barSlot !== undefined) setAction(dropped.barSlot, action);
    setAction(slot, dropped);
  });
  if (!id && !item) return h("button", { className: "slot", ariaLabel: "Empty", ...drops }, h("kbd", {}, cap));
  const spell = id ? spells.get(id) : null;
  const properties = {
    className: `slot ${spell ? conditionOf(spell) : item && countOf(item) ? "" : "unusable"}`,
    ariaLabel: (item ? items.get(item) : spell)?.name,
    onclick: () => perform(action),
    oncontextmenu: () => setAction(slot, {}),
    onpointermove: tip(() => (item ? describeItem(item) : describeSpell(id))),
    ...draggable({ ...action, barSlot: slot }),
    ...drops,
  };
  const face = item ? [itemIcon(items.get(item)), h("b", "count", countOf(item))] : spellIcon(spell);
  return h("button", properties, face, h("kbd", {}, cap), cooldownShade(action));
}

live("actions", () => KEY_CAPS.map(actionButton));
