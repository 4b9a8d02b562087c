/** @import { Creature, Hook, Player } from "realmsmith/host" */
/** @import { GossipOption } from "../creatures/events.js" */
import { defineState, hook, onMessage } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { creatureEvents, scriptKeys } from "../creatures/events.js";
import { mind } from "../creatures/mind.js";
import { halt } from "../creatures/motion.js";
import { resumeRoutine } from "../creatures/routine.js";
import { templateOf } from "../creatures/template.js";
import { SECOND } from "../lib/time.js";
import { ANY_SERVICE, findNpc } from "./interaction.js";

/** The icons of gossip options. */
export const GossipIcon = Object.freeze({ Chat: 0, Vendor: 1, Taxi: 2, Trainer: 3, Spirit: 4, Money: 6, Battle: 9 });

/** No row has this number, so the client gets the default greeting. */
const DEFAULT_TEXT = 0xff_ffff;
/** The client's window shows no more options, or quests. */
const MOST_LINES = 15;
/** How long a creature that was walking stands to talk. */
const ATTENTION = 30 * SECOND;

/** @typedef {{ quest: number, icon: number, level: number, title: string }} ListedQuest */

/** Systems add their lines to a menu before a script sees it.
 * @type {Hook<{ self: Creature, player: Player, options: GossipOption[], quests: ListedQuest[] }>} */
export const gossipOpening = hook("gossip.opening");

/** What an option does unless a script cancels it. Keyed by its id. @type {Hook<{ self: Creature, player: Player }>} */
const optionChosen = hook("gossip.chosen");

/** What a player was last offered; nothing else can be chosen. */
const menu = defineState("gossipMenu", {
  initial: { npc: /** @type {Creature | null} */ (null), ids: /** @type {string[]} */ ([]) },
});

/** Adds an option to the menu of every creature that offers a service.
 * @param {number} service An NpcFlag. @param {{ icon: number, text: string }} line
 * @param {(player: Player, npc: Creature) => void} serve */
export function gossipService(service, line, serve) {
  const id = `service ${service}`;
  gossipOpening.add(({ self, options }) => {
    if (self.get(Field.npcFlags) & service) options.push({ ...line, id });
  });
  optionChosen.add(id, ({ player, self }) => serve(player, self));
}

/** Makes a creature that strolls or patrols stand still for whoever talks to it.
 * @param {Creature} npc */
export function attend(npc) {
  if (mind(npc).mode !== "idle" || mind(npc).held) return;
  halt(npc);
  resumeRoutine(npc, ATTENTION);
}

/** @param {Player} player @param {Creature} npc @param {number} npcText @param {GossipOption[]} options
 * @param {ListedQuest[]} quests */
export function showGossip(player, npc, npcText, options, quests = []) {
  const shown = options.slice(0, MOST_LINES);
  Object.assign(menu(player), { npc, ids: shown.map(({ id }) => id) });
  player.send("SMSG_GOSSIP_MESSAGE", {
    npc,
    npcText: npcText || DEFAULT_TEXT,
    options: shown.map(({ icon, text }, index) => ({ index, icon, text })),
    quests: quests.slice(0, MOST_LINES),
  });
}

/** @param {Player} player */
export function closeGossip(player) {
  Object.assign(menu(player), { npc: null, ids: [] });
  player.send("SMSG_GOSSIP_COMPLETE");
}

onMessage("CMSG_GOSSIP_HELLO", ({ player, message }) => {
  const self = findNpc(player, message.npc, ANY_SERVICE);
  if (!self) return;
  attend(self);
  const event = { self, player, npcText: templateOf(self).gossipText, options: [], quests: [] };
  gossipOpening.run(event);
  creatureEvents.onGossip.run(event, scriptKeys(self), () => {
    showGossip(player, self, event.npcText, event.options, event.quests);
  });
});

onMessage("CMSG_GOSSIP_SELECT_OPTION", ({ player, message }) => {
  const self = findNpc(player, message.npc, ANY_SERVICE);
  const id = menu(player).ids[message.index];
  if (!self || self !== menu(player).npc || id === undefined) return;
  // An option is chosen once. The window closes unless the choice opens another.
  Object.assign(menu(player), { npc: null, ids: [] });
  creatureEvents.onGossipSelect.run({ self, player, id }, scriptKeys(self), () =>
    optionChosen.run({ self, player }, id),
  );
  if (!menu(player).npc && !optionChosen.has(id)) closeGossip(player);
});
