// Commands about a player who may be on any map. The realm finds it, and its own world carries the order out.
/** @import { Access, Guid, Hook, Player, Topic } from "realmsmith/host" */
/** @import { CommandEvent } from "./registry.js" */
import { hook, topic } from "realmsmith/host";
import { notify } from "../chat/speech.js";
import { outranks } from "./registry.js";

/** @typedef {{ guid: Guid, name: string, access: Access }} Sender */
/** @typedef {{ from: Sender, kind: string, detail?: any }} Order */

/** @type {Topic<Order & { to?: string }>} */
const orders = topic("command.order");
/** @type {Topic<string>} */
const replies = topic("command.reply");

/** An order has reached its player. Keyed by its kind. @type {Hook<Order & { player: Player }>} */
export const ordered = hook("command.ordered");

/** @param {Player} player @returns {Sender} */
export function senderOf({ guid, name, access }) {
  return { guid, name, access };
}

/** Sends an order to the player that a command's first word names.
 * @param {CommandEvent} event @param {string} kind @param {unknown} [detail] */
export function order({ player, args: [to], usage }, kind, detail = null) {
  if (to) orders.toRealm({ from: senderOf(player), to, kind, detail });
  else usage();
}

/** Sends an order that needs no finding or checking. @param {Guid} guid @param {Order} given */
export function sendOrder(guid, given) {
  orders.toPlayer(guid, given);
}

/** @param {Sender} sender @param {string} text */
export function reply({ guid }, text) {
  replies.toPlayer(guid, text);
}

orders.onRealm(({ realm, data }) => {
  const member = realm.findMember(data.to ?? "");
  if (!member) reply(data.from, `${data.to} is not online.`);
  else if (outranks(member, data.from)) reply(data.from, `${member.name} outranks you.`);
  else sendOrder(member.guid, data);
});
orders.onPlayer(({ player, data }) => ordered.run({ ...data, player }, data.kind));
replies.onPlayer(({ player, data }) => notify(player, data));
