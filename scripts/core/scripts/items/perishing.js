// Items that do not last: those with a duration, the conjured, and those that cannot leave a place.
/** @import { Item as Template } from "realmsmith/content" */
/** @import { Item, Player } from "realmsmith/host" */

import { content } from "realmsmith/host";
import { Field, ItemTemplateFlags } from "realmsmith/protocol";
import { returned } from "../character/absence.js";
import { MINUTE, SECOND } from "../lib/time.js";
import { isPlayer } from "../units/kinds.js";
import { isAlive, revived } from "../units/life.js";
import { zoneEntered } from "../zones/zone.js";
import { itemClock, setClock, timeLeftOn } from "./clocks.js";
import { isCarried, OWN } from "./slots.js";

/** How long conjured items last while their owner is offline. */
const CONJURED_ABSENCE = 15 * MINUTE;

const lifetime = itemClock({
  field: Field.itemDuration,
  index: 0,
  unit: SECOND,
  show: (item, left) => item.owner.send("SMSG_ITEM_TIME_UPDATE", { item, seconds: Math.ceil(left / SECOND) }),
  expire: perish,
});

/** A bag takes its contents with it.
 * @param {Item} item */
function perish(item) {
  const { owner, bag, slot } = item;
  const contents = bag === OWN ? owner.items().filter((inside) => inside.bag === slot) : [];
  owner.exchange({ reason: "perish", take: [...contents, item].map((stack) => ({ item: stack })) });
}

/** @param {Player} player @param {(item: Item, template: Template) => void} visit */
function forEachItem(player, visit) {
  for (const item of player.items()) {
    const template = item.exists ? content.item(item.entry) : null;
    if (template) visit(item, template);
  }
}

/** @param {Item} item A new one. */
export function startDuration(item) {
  const duration = content.item(item.entry)?.duration;
  if (duration) setClock(item, lifetime, duration);
}

/** The dead keep them, since a graveyard may lie outside.
 * @param {Player} player */
function dropStrays(player) {
  if (!isAlive(player)) return;
  forEachItem(player, (item, { area, map }) => {
    const strayed = (area && area !== player.zone) || (map && map !== player.world.map);
    if (strayed && isCarried(item)) perish(item);
  });
}

returned.add(({ player, away }) => {
  forEachItem(player, (item, { flags, duration }) => {
    if (flags & ItemTemplateFlags.Conjured && away > CONJURED_ABSENCE) return perish(item);
    if (!duration || !(flags & ItemTemplateFlags.RealDuration)) return;
    const left = timeLeftOn(item, lifetime) - away;
    if (left > 0) setClock(item, lifetime, left);
    else perish(item);
  });
});

zoneEntered.add(({ player }) => dropStrays(player));

revived.add(({ unit }) => {
  if (isPlayer(unit)) dropStrays(unit);
});
