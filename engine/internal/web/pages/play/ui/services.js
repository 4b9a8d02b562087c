// The windows of vendors and trainers.
/** @import { Lesson } from "realmsmith/protocol" */
import { h } from "../../shared/dom.js";
import { spells } from "../game/content.js";
import { find, world } from "../game/world.js";
import { on, send } from "../net/connection.js";
import { Field, LessonState, NpcFlags, SpellEffect } from "../net/world_gen.js";
import { currentDialog, openDialog } from "./dialog.js";
import { button, money } from "./parts.js";
import { itemRow, spellRow } from "./rows.js";
import { prose } from "./talk.js";
import { windows } from "./windows.js";

/** @param {number} price */
const priceTag = (price) => h("span", price > world.self.get(Field.money) ? "bad" : "", money(price));

on("SMSG_LIST_INVENTORY", ({ npc, wares }) => {
  const page = () => ({
    title: find(npc)?.name ?? "",
    body: wares.map(({ item, bundle, price, stock }) => {
      const onclick = () => send("CMSG_BUY_ITEM", { npc, item, count: 1 });
      return itemRow({ item, count: bundle }, { onclick, disabled: stock === 0 }, priceTag(price));
    }),
    footer: [
      h("small", "muted", "Click a ware to buy it, or something in your bags to sell it."),
      ((find(npc)?.npcFlags ?? 0) & NpcFlags.Repair) !== 0 && button("Repair", () => send("CMSG_REPAIR_ITEM", { npc })),
    ],
  });
  openDialog({ kind: "vendor", partner: npc, page });
  windows.bags = true;
});

/** A lesson is as a rule a spell that teaches another. @param {Lesson} lesson */
function taughtBy({ spell }) {
  return spells.get(spell)?.effects.find(({ type }) => type === SpellEffect.LearnSpell)?.triggerSpell || spell;
}

/** @param {bigint | null} npc @param {Lesson} lesson */
function lessonRow(npc, lesson) {
  const { spell, state, cost, requiredLevel } = lesson;
  if (state === LessonState.Available) {
    return spellRow(
      taughtBy(lesson),
      { onclick: () => send("CMSG_TRAINER_BUY_SPELL", { npc, spell }) },
      priceTag(cost),
    );
  }
  const obstacle = requiredLevel > world.self.level ? `Level ${requiredLevel}` : "Not yet";
  return spellRow(taughtBy(lesson), { ariaDisabled: "true" }, h("small", {}, obstacle));
}

on("SMSG_TRAINER_LIST", ({ npc, lessons, greeting }) => {
  const unknown = lessons.filter(({ state }) => state !== LessonState.Known);
  unknown.sort((a, b) => a.state - b.state || a.requiredLevel - b.requiredLevel);
  const page = () => ({
    title: find(npc)?.name ?? "",
    body: [
      prose(unknown.length > 0 ? greeting : "There is nothing that I can teach you."),
      unknown.map((lesson) => lessonRow(npc, lesson)),
    ],
    footer: [h("small", "muted", "Click a spell to learn it."), money(world.self.get(Field.money))],
  });
  openDialog({ kind: "trainer", partner: npc, page });
});

// One lesson may open the way to others.
on("SMSG_TRAINER_BUY_SUCCEEDED", ({ npc }) => {
  if (currentDialog()?.kind === "trainer") send("CMSG_TRAINER_LIST", { npc });
});
