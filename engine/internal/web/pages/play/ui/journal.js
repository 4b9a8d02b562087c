// The spell book, the quest log, and the tracker that shows the log beside the world.
/** @import { Page } from "./parts.js" */
import { h } from "../../shared/dom.js";
import { addAction } from "../game/actions.js";
import { cast } from "../game/combat.js";
import { complain } from "../game/notices.js";
import { questLog } from "../game/quests.js";
import { isHidden, isPassive, knownSpells } from "../game/spellbook.js";
import { personalize } from "../game/words.js";
import { send } from "../net/connection.js";
import { draggable } from "./dragging.js";
import { live } from "./live.js";
import { button, fact } from "./parts.js";
import { ask } from "./prompts.js";
import { spellRow } from "./rows.js";
import { prose, rewardList } from "./talk.js";
import { windows } from "./windows.js";

/** @typedef {ReturnType<typeof questLog>[number]} Entry */

const MOST_TRACKED = 5;
let openQuest = 0;

/** @returns {Page} */
export function spellsPage() {
  const listed = knownSpells().filter((spell) => !isHidden(spell));
  listed.sort((a, b) => a.name.localeCompare(b.name) || a.rank - b.rank);
  const active = listed
    .filter((spell) => !isPassive(spell))
    .map((spell) => {
      const pin = () =>
        addAction({ spell: spell.id }) || complain("The action bar is full. Right-click a button to clear it.");
      return spellRow(spell.id, { onclick: () => cast(spell), oncontextmenu: pin, ...draggable({ spell: spell.id }) });
    });
  const passive = listed.filter(isPassive).map(({ id }) => spellRow(id));
  return {
    title: "Spell book",
    body: [active, passive.length > 0 && h("h4", {}, "Passive"), passive],
    footer: [h("small", "muted", "Click to cast. Drag or right-click to put it on the action bar.")],
  };
}

/** @param {Entry} entry */
function progress({ objectives, complete, failed }) {
  const lines = objectives.map(({ text, count, required }) =>
    h("div", count >= required ? "good" : "", fact(text, `${count}/${required}`)),
  );
  return [...lines, failed ? h("div", "bad", "Failed") : complete && h("div", "good", "Ready to hand in")];
}

/** @returns {Page} */
export function questsPage() {
  const log = questLog();
  const open = log.find(({ quest }) => quest.entry === openQuest) ?? log.at(0);
  if (!open)
    return { title: "Quest log", body: [h("p", "muted", "You have no quests. Look for somebody with a ! overhead.")] };
  const { quest } = open;
  const titles = log.map(({ quest: { entry, level, title } }) =>
    h(
      "button",
      { className: "row", ariaPressed: `${entry === quest.entry}`, onclick: () => showQuest(entry) },
      h("span", "name", title),
      h("small", "muted", `Level ${level}`),
    ),
  );
  const [choices, rewards] = [quest.choices, quest.rewards].map((stacks) => stacks.filter(({ item }) => item));
  const abandon = () => {
    const slot = questLog().find((entry) => entry.quest === quest)?.slot;
    if (slot !== undefined) send("CMSG_QUESTLOG_REMOVE_QUEST", { slot });
  };
  return {
    title: "Quest log",
    body: [
      titles,
      h("h4", {}, "Task"),
      prose(quest.summary),
      progress(open),
      h("h4", {}, "Story"),
      prose(quest.details),
      rewardList({ choices, rewards, money: quest.rewardMoney }),
    ],
    footer: [button("Abandon", () => ask(`Abandon ${quest.title}?`, "Abandon", abandon))],
  };
}

/** @param {number} id */
function showQuest(id) {
  openQuest = id;
  windows.book = "quests";
}

live("tracker", () =>
  questLog()
    .slice(0, MOST_TRACKED)
    .map((entry) => {
      const { quest, objectives, complete } = entry;
      const task = objectives.length === 0 && h("div", "muted", personalize(quest.summary));
      return h(
        "div",
        { onclick: () => showQuest(quest.entry) },
        h("strong", {}, quest.title),
        task,
        !(task && complete) && progress(entry),
      );
    }),
);
