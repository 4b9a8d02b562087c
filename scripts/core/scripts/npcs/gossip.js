// Conversations with creatures and game objects.
/** @import { GossipMenu, GossipOption as MenuOption } from "realmsmith/content" */
/** @import { Creature, Entity, Hook, Player } from "realmsmith/host" */
/** @import { GossipOption } from "../creatures/events.js" */
import { content, defineState, hook, onMessage } from "realmsmith/host";
import { BuyFailure, Field, NpcFlags } from "realmsmith/protocol";
import { meets } from "../conditions/check.js";
import { creatureEvents, scriptKeys } from "../creatures/events.js";
import { mind } from "../creatures/mind.js";
import { halt } from "../creatures/motion.js";
import { resumeRoutine } from "../creatures/routine.js";
import { templateOf } from "../creatures/template.js";
import { startScript } from "../db-scripts/run.js";
import { SECOND } from "../lib/time.js";
import { findUsable } from "../objects/use.js";
import { isCreature } from "../units/kinds.js";
import { ANY_SERVICE, findNpc } from "./interaction.js";

/** The icons of gossip options, by the words of the data files. */
export const GossipIcon = Object.freeze({
  Chat: 0,
  Vendor: 1,
  Flight: 2,
  Trainer: 3,
  Cog: 4,
  Wheel: 5,
  Money: 6,
  Talk: 7,
  Tabard: 8,
  Battle: 9,
  Dot: 10,
});

/** No row has this number, so the client gets the default greeting. */
const DEFAULT_TEXT = 0xff_ffff;
/** The client's window shows no more options, or quests. */
const MOST_LINES = 15;
/** How long a creature that was walking stands to talk. */
const ATTENTION = 30 * SECOND;

/** @typedef {{ quest: number, icon: number, level: number, title: string }} ListedQuest */
/** A line of a script, of a service, or at a place in a menu of the content.
 * @typedef {GossipOption & { service?: string, menu?: number, place?: number, asksForCode?: boolean }} Line */
/**
 * @typedef {object} Service
 * @property {number} flag The NpcFlag of those who offer it.
 * @property {number} icon Of its line where the creature's menu has no options.
 * @property {string} text Likewise.
 * @property {(player: Player, npc: Creature) => boolean} [offered] False hides its line.
 * @property {(player: Player, npc: Creature) => void} serve
 */

/** Systems add their lines to a first page before a script sees it.
 * @type {Hook<{ self: Entity, player: Player, options: Line[], quests: ListedQuest[] }>} */
export const gossipOpening = hook("gossip.opening");

/** A player has picked a service's line. Keyed by its action. @type {Hook<{ self: Creature, player: Player }>} */
const serviceChosen = hook("gossip.serviceChosen");

/** A player has picked a line that ends a conversation. @type {Hook<{ self: Entity, player: Player }>} */
export const talkedThrough = hook("gossip.talkedThrough");

/** By action. @type {Map<string, Service>} */
const services = new Map();

/** What a player was last offered; nothing else can be chosen. */
const page = defineState("gossipPage", {
  initial: { speaker: /** @type {Entity | null} */ (null), lines: /** @type {Line[]} */ ([]) },
});

/** Answers the options that have an action. Those of an action with no service are not shown.
 * @param {MenuOption["action"]} action @param {Service} service */
export function gossipService(action, service) {
  services.set(action, service);
  serviceChosen.add(action, ({ player, self }) => service.serve(player, self));
}

/** Makes a creature that strolls or patrols stand still for whoever talks to it.
 * @param {Creature} npc */
export function attend(npc) {
  const { mode, held, takeovers } = mind(npc);
  if (mode !== "idle" || held || takeovers.length > 0) return;
  halt(npc);
  resumeRoutine(npc, ATTENTION);
}

/** @param {Player} player @param {Entity} speaker @param {Service | undefined} service */
function isOffered(player, speaker, service) {
  if (!service || !isCreature(speaker) || !(speaker.get(Field.npcFlags) & service.flag)) return false;
  return service.offered?.(player, speaker) ?? true;
}

/** @param {Player} player @param {Entity} speaker @param {MenuOption} option */
function isShown(player, speaker, { action, npcFlags, condition }) {
  if (npcFlags && isCreature(speaker) && !(speaker.get(Field.npcFlags) & npcFlags)) return false;
  if (action !== "gossip" && !isOffered(player, speaker, services.get(action))) return false;
  return meets(player, condition, speaker);
}

/** @param {Player} player @param {Entity} speaker @param {GossipMenu} menu @returns {Line[]} */
function linesOf(player, speaker, menu) {
  return menu.options.flatMap((option, place) => {
    if (!isShown(player, speaker, option)) return [];
    const { text, icon, action, coded } = option;
    const service = action === "gossip" ? "" : action;
    return [{ id: `${menu.id}.${place}`, text, icon, service, menu: menu.id, place, asksForCode: coded }];
  });
}

/** @param {Player} player @param {Entity} speaker @returns {Line[]} */
function serviceLines(player, speaker) {
  const offered = [...services].filter(([, service]) => isOffered(player, speaker, service));
  return offered.map(([action, { text, icon }]) => ({ id: action, text, icon, service: action }));
}

/** The text of the first greeting that fits, whose script starts.
 * @param {Player} player @param {Entity} speaker @param {GossipMenu | null} menu */
function greet(player, speaker, menu) {
  const greeting = menu?.greetings.find(({ condition }) => meets(player, condition, speaker));
  if (greeting) startScript(greeting.script, player, speaker);
  return greeting?.text ?? 0;
}

/** @param {Player} player @param {Entity} speaker @param {number} npcText @param {Line[]} options
 * @param {ListedQuest[]} quests */
export function showGossip(player, speaker, npcText, options, quests = []) {
  const lines = options.slice(0, MOST_LINES);
  Object.assign(page(player), { speaker, lines });
  player.send("SMSG_GOSSIP_MESSAGE", {
    npc: speaker,
    npcText: npcText || DEFAULT_TEXT,
    options: lines.map(({ icon, text, asksForCode }, index) => ({ index, icon, text, asksForCode })),
    quests: quests.slice(0, MOST_LINES),
  });
}

/** @param {Player} player */
export function closeGossip(player) {
  Object.assign(page(player), { speaker: null, lines: [] });
  player.send("SMSG_GOSSIP_COMPLETE");
}

/** @param {Entity} speaker */
function firstMenuOf(speaker) {
  return (isCreature(speaker) ? templateOf(speaker) : content.gameObject(speaker.entry))?.gossipMenu ?? 0;
}

/** Whether a creature or a game object has more to say than its quests.
 * @param {Entity} speaker */
export function isTalkative(speaker) {
  return firstMenuOf(speaker) !== 0 && (!isCreature(speaker) || (speaker.get(Field.npcFlags) & NpcFlags.Gossip) !== 0);
}

/** Shows the first page of a creature or a game object.
 * @param {Player} player @param {Entity} self */
export function openGossip(player, self) {
  const menu = content.gossipMenu(firstMenuOf(self));
  const npcText = greet(player, self, menu) || (isCreature(self) ? templateOf(self).gossipText : 0);
  const options = menu?.options.length ? linesOf(player, self, menu) : serviceLines(player, self);
  const event = { self, player, npcText, options, quests: [] };
  gossipOpening.run(event);
  if (menu?.options.some(({ action, condition }) => action === "quests" && !meets(player, condition, self)))
    event.quests = [];
  const show = () => showGossip(player, self, event.npcText, event.options, event.quests);
  if (isCreature(self))
    creatureEvents.onGossip.run(/** @type {typeof event & { self: Creature }} */ (event), scriptKeys(self), show);
  else show();
}

/** @param {Player} player @param {Entity} speaker @param {number} id */
function turnTo(player, speaker, id) {
  const menu = content.gossipMenu(id);
  if (id === firstMenuOf(speaker)) openGossip(player, speaker);
  else if (menu) showGossip(player, speaker, greet(player, speaker, menu), linesOf(player, speaker, menu));
}

/** @param {Player} player @param {Entity} npc @param {number} cost */
function pay(player, npc, cost) {
  if (!cost || !player.exchange({ reason: "gossip", money: -cost }).failure) return true;
  player.send("SMSG_BUY_FAILED", { npc, reason: BuyFailure.NotEnoughMoney });
  return false;
}

/** Does what an option of the content says, besides its service, if it still applies and the player can pay.
 * @param {Player} player @param {Entity} self @param {MenuOption | undefined} option */
function follow(player, self, option) {
  if (!option || !isShown(player, self, option) || !pay(player, self, option.cost)) return false;
  const [point] = option.point;
  if (point) {
    const { name, x, y, icon, flags, data } = point;
    player.send("SMSG_GOSSIP_POI", { name, x, y, icon, flags, data });
  }
  if (isCreature(self)) startScript(option.script, self, player);
  else startScript(option.script, player, self);
  if (option.action !== "gossip") return true;
  if (option.menu) turnTo(player, self, option.menu);
  else if (option.closes) talkedThrough.run({ self, player });
  return true;
}

/** @param {Player} player @param {Entity} self @param {Line} line @returns {boolean} Whether a service took over. */
function choose(player, self, { service, menu, place = 0 }) {
  if (menu && !follow(player, self, content.gossipMenu(menu)?.options[place])) return false;
  if (!service || !isCreature(self) || !isOffered(player, self, services.get(service))) return false;
  serviceChosen.run({ self, player }, service);
  return true;
}

onMessage("CMSG_GOSSIP_HELLO", ({ player, message }) => {
  const self = findNpc(player, message.npc, ANY_SERVICE);
  if (!self) return;
  attend(self);
  openGossip(player, self);
});

onMessage("CMSG_GOSSIP_SELECT_OPTION", ({ player, message }) => {
  const self = findNpc(player, message.npc, ANY_SERVICE) ?? findUsable(player, message.npc);
  const line = page(player).lines[message.index];
  if (!self || self !== page(player).speaker || !line) return;
  // An option is chosen once. The window closes unless the choice opens another.
  Object.assign(page(player), { speaker: null, lines: [] });
  let served = false;
  const proceed = () => {
    served = choose(player, self, line);
  };
  if (isCreature(self)) creatureEvents.onGossipSelect.run({ self, player, id: line.id }, scriptKeys(self), proceed);
  else proceed();
  if (!served && !page(player).speaker) closeGossip(player);
});
