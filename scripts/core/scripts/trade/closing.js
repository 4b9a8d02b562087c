// Accepting a trade, and the swap.
/** @import { Goods, Hook, Item, LedgerFailure, Player } from "realmsmith/host" */
/** @import { Offer } from "./offers.js" */
import { hook, now, onMessage } from "realmsmith/host";
import { TradeStatus } from "realmsmith/protocol";
import { refusalToHandOver } from "../items/handing-over.js";
import { inventoryResultOf } from "../items/receiving.js";
import { release } from "../spells/release.js";
import { isFlying } from "../travel/flying.js";
import { control } from "../units/control.js";
import { isAlive } from "../units/life.js";
import { endTrade, openOffer, SPELL_SLOT, showChanges, tellStatus, unaccept } from "./offers.js";
import { castsOf } from "./spells.js";

const REACH = 11.11;
/** An acceptance this soon after the other side's change was sent before that could be seen. */
const READING_TIME = 200;

/** Both have accepted, and `player` is about to give and get these. Cancel to refuse the trade.
 * @type {Hook<{ player: Player, partner: Player, give: Goods, get: Goods }>} */
export const tradeClosing = hook("trade.closing");

/** @param {Player} player @param {Player} partner @returns {number | null} A TradeStatus. */
export function findObstacle(player, partner) {
  if (!isAlive(player)) return TradeStatus.YouAreDead;
  if (!isAlive(partner)) return TradeStatus.TargetDead;
  if (control(player).stunned) return TradeStatus.YouAreStunned;
  if (control(partner).stunned) return TradeStatus.TargetStunned;
  return isFlying(player) || isFlying(partner) || player.distanceTo(partner) > REACH ? TradeStatus.TooFar : null;
}

/** @param {Offer} offer @returns {{ money: number, items: Item[] }} */
function goodsOf({ money, items }) {
  return { money, items: items.slice(0, SPELL_SLOT).flatMap((item) => (item?.exists ? [item] : [])) };
}

/** @param {Player} culprit @param {Player} other @param {LedgerFailure} failure */
function fail(culprit, other, failure) {
  const fields = { status: TradeStatus.Failed, result: inventoryResultOf(failure) };
  if (culprit.exists) culprit.send("SMSG_TRADE_STATUS", fields);
  if (other.exists) other.send("SMSG_TRADE_STATUS", { ...fields, partnersFault: true });
}

/** @param {Player} player @param {Offer} own @param {Offer} others */
async function swap(player, own, others) {
  const { partner } = own;
  const [give, get] = [goodsOf(own), goodsOf(others)];
  const isAllowed = [...give.items, ...get.items].every((item) => refusalToHandOver(item) === null);
  if (!isAllowed || !tradeClosing.run({ player, partner, give, get })) return endTrade(player, TradeStatus.Cancelled);
  const failures = player.checkTrade(partner, { give, get });
  const obstacle = failures.own ?? failures.others;
  if (obstacle) {
    endTrade(player, null);
    return failures.own ? fail(player, partner, obstacle) : fail(partner, player, obstacle);
  }
  const ownCasts = castsOf(player, own);
  const othersCasts = ownCasts && castsOf(partner, others);
  if (!ownCasts || !othersCasts) return;

  endTrade(player, null);
  // Nothing is saved between these casts and the swap, so its transaction holds both their results and the price.
  for (const cast of [...ownCasts, ...othersCasts]) release(cast);
  const failure = await player.trade(partner, { give, get });
  if (failure) return fail(player, partner, failure);
  tellStatus(player, TradeStatus.Complete);
  tellStatus(partner, TradeStatus.Complete);
}

onMessage("CMSG_ACCEPT_TRADE", ({ player }) => {
  const own = openOffer(player);
  const others = own && openOffer(own.partner);
  if (!own || !others) return;
  const { partner } = own;
  const obstacle = findObstacle(player, partner);
  if (obstacle !== null) return endTrade(player, obstacle === TradeStatus.TooFar ? obstacle : TradeStatus.Cancelled);
  // A stack can be split, used or destroyed while it is on offer.
  const changed = [showChanges(player, own), showChanges(partner, others)];
  if (changed.includes(true)) return;
  if (now() - others.changedAt < READING_TIME) return unaccept(player);
  own.accepted = true;
  return others.accepted ? swap(player, own, others) : tellStatus(partner, TradeStatus.Accepted);
});

onMessage("CMSG_UNACCEPT_TRADE", ({ player }) => {
  const offer = openOffer(player);
  if (!offer?.accepted) return;
  offer.accepted = false;
  tellStatus(offer.partner, TradeStatus.Unaccepted);
});
