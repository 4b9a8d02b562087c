// Gossip, and the dialogs of quest givers.
/** @import { ListedQuest, QuestItem } from "realmsmith/protocol" */
/** @import { Page } from "./parts.js" */
import { h } from "../../shared/dom.js";
import { npcTexts } from "../game/queries.js";
import { personalize } from "../game/words.js";
import { find } from "../game/world.js";
import { on, send } from "../net/connection.js";
import { QuestGiverStatus, QuestProgress } from "../net/world_gen.js";
import { closeDialog, dropDialog, openDialog } from "./dialog.js";
import { button, fact, money } from "./parts.js";
import { itemRow } from "./rows.js";

/** @param {bigint | null} partner @param {() => Omit<Page, "title">} page */
function talk(partner, page) {
  openDialog({ kind: "talk", partner, page: () => ({ title: find(partner)?.name ?? "Quest", ...page() }) });
}

/** @param {string} text */
export const prose = (text) => text !== "" && h("p", "prose", personalize(text));

/** @param {string} sign @param {string} text @param {() => void} onclick */
const option = (sign, text, onclick) =>
  h("button", { className: "row", onclick }, h("b", "sign", sign), h("span", "name", personalize(text)));

/** @param {bigint | null} giver @param {ListedQuest[]} quests */
function questOptions(giver, quests) {
  return quests.map(({ quest, icon, title }) => {
    const isOffer = icon === QuestGiverStatus.Available;
    return option(isOffer ? "!" : "?", title, () =>
      send(isOffer ? "CMSG_QUESTGIVER_QUERY_QUEST" : "CMSG_QUESTGIVER_COMPLETE_QUEST", { giver, quest }),
    );
  });
}

/** @param {{ choices: Omit<QuestItem, "display">[], rewards: Omit<QuestItem, "display">[], money: number }} offer
 * @param {{ chosen: number }} [choosing] Given when the choice is to be made now. */
export function rewardList({ choices, rewards, money: copper }, choosing) {
  const choiceRows = choices.map((stack, index) =>
    itemRow(
      stack,
      choosing && {
        ariaPressed: `${choosing.chosen === index}`,
        onclick: () => Object.assign(choosing, { chosen: index }),
      },
    ),
  );
  return [
    choices.length > 0 && h("h4", {}, "Choose one"),
    ...choiceRows,
    (rewards.length > 0 || copper > 0) && h("h4", {}, "Reward"),
    ...rewards.map((stack) => itemRow(stack)),
    copper !== 0 && fact(copper > 0 ? "Money" : "You pay", money(Math.abs(copper))),
  ];
}

on("SMSG_GOSSIP_MESSAGE", ({ npc, npcText, options, quests }) => {
  talk(npc, () => {
    const wordings = npcTexts.get(npcText);
    // The options wait for the text above them, so that they do not move under the mouse.
    if (!wordings) return { body: [] };
    const { male = "", female = "" } = wordings.texts.find((text) => text.male || text.female) ?? {};
    const choices = options.map(({ index, text, asksForCode }) =>
      option("›", text, () =>
        send("CMSG_GOSSIP_SELECT_OPTION", { npc, index, code: asksForCode ? (prompt(text) ?? "") : null }),
      ),
    );
    const greeting = (find(npc)?.gender === 1 && female) || male || female;
    return { body: [prose(greeting), questOptions(npc, quests), choices], footer: [button("Goodbye", closeDialog)] };
  });
});

on("SMSG_QUESTGIVER_QUEST_LIST", ({ giver, greeting, quests }) => {
  const opening = greeting || (quests.length > 0 ? "" : "I have nothing for you now.");
  talk(giver, () => ({
    body: [prose(opening), questOptions(giver, quests)],
    footer: [button("Goodbye", closeDialog)],
  }));
});

on("SMSG_QUESTGIVER_QUEST_DETAILS", (offer) => {
  talk(offer.giver, () => ({
    body: [
      h("h3", {}, offer.title),
      prose(offer.details),
      h("h4", {}, "Task"),
      prose(offer.summary),
      rewardList(offer),
    ],
    footer: [
      button("Decline", closeDialog),
      button("Accept", () => send("CMSG_QUESTGIVER_ACCEPT_QUEST", offer), { primary: true }),
    ],
  }));
});

on("SMSG_QUESTGIVER_REQUEST_ITEMS", (request) => {
  const onward = { primary: true, disabled: request.progress !== QuestProgress.Complete };
  talk(request.giver, () => ({
    body: [
      h("h3", {}, request.title),
      prose(request.text),
      request.items.length > 0 && h("h4", {}, "Wanted"),
      request.items.map((stack) => itemRow(stack)),
      request.money > 0 && fact("You pay", money(request.money)),
    ],
    footer: [
      button("Later", closeDialog),
      button("Continue", () => send("CMSG_QUESTGIVER_REQUEST_REWARD", request), onward),
    ],
  }));
});

on("SMSG_QUESTGIVER_OFFER_REWARD", (offer) => {
  const choosing = { chosen: offer.choices.length > 1 ? -1 : 0 };
  const complete = () => send("CMSG_QUESTGIVER_CHOOSE_REWARD", { ...offer, choice: choosing.chosen });
  talk(offer.giver, () => ({
    body: [h("h3", {}, offer.title), prose(offer.text), rewardList(offer, choosing)],
    footer: [
      button("Later", closeDialog),
      button("Complete quest", complete, { primary: true, disabled: choosing.chosen < 0 }),
    ],
  }));
});

on("SMSG_QUESTGIVER_QUEST_COMPLETE", () => dropDialog("talk"));

/** @param {bigint | null} npc @param {string} question @param {"CMSG_BINDER_ACTIVATE" | "CMSG_SPIRIT_HEALER_ACTIVATE"} consent */
function confirmWith(npc, question, consent) {
  const agree = () => {
    send(consent, { npc });
    closeDialog();
  };
  // The server ends the gossip that led here, before or after it asks.
  const page = () => ({
    title: find(npc)?.name ?? "",
    body: [prose(question)],
    footer: [button("No", closeDialog), button("Yes", agree, { primary: true })],
  });
  openDialog({ kind: "question", partner: npc, page });
}

on("SMSG_BINDER_CONFIRM", ({ npc }) => confirmWith(npc, "Make this place your home?", "CMSG_BINDER_ACTIVATE"));
on("SMSG_SPIRIT_HEALER_CONFIRM", ({ npc }) =>
  confirmWith(
    npc,
    "Return to life here? It wears your equipment, and may weaken you for a while.",
    "CMSG_SPIRIT_HEALER_ACTIVATE",
  ),
);
