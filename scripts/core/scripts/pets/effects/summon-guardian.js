// A guardian follows its master and fights for it, but takes no orders.
/** @import { EffectEvent } from "../../spells/hooks.js" */

import { content } from "realmsmith/host";
import { InventoryType, PetReaction, SpellEffect } from "realmsmith/protocol";
import { skillValue } from "../../character/skills.js";
import { templateOf } from "../../creatures/template.js";
import { isPlayer } from "../../units/kinds.js";
import { SKILL_PER_LEVEL } from "../../units/stats.js";
import { dismiss, enlisted, minionsAs, summonMinion } from "../minions.js";
import { applyPassives, improvise, repertoire } from "../repertoire.js";
import { levelBelow, limitStay, placesFor, summonEffect } from "../summoning.js";

const MOST_OF_A_KIND = 15;
const ENGINEERING = 202;

/** An engineer's gadget is as good as its user.
 * @param {EffectEvent} event */
function levelFor(event) {
  const { self, cast } = event;
  if (!isPlayer(self)) return levelBelow(event);
  const item = content.item(cast.itemEntry);
  const gadget = item?.requiredSkill === ENGINEERING && item.inventoryType === InventoryType.Trinket;
  return gadget ? Math.floor(skillValue(self, ENGINEERING) / SKILL_PER_LEVEL) : 0;
}

summonEffect(SpellEffect.SummonGuardian, (event) => {
  const { self, spell, effect, cast } = event;
  const alike = minionsAs(self, "guardian").filter(({ entry }) => entry === effect.misc);
  if (isPlayer(self) && !cast.triggered && alike.length > 0) {
    alike.forEach(dismiss);
    // Casting one that has no cooldown again only sends it away.
    if (spell.category === 0) return;
  } else if (alike.length >= MOST_OF_A_KIND) return;
  for (const place of placesFor(event)) {
    limitStay(summonMinion(self, effect.misc, place, { role: "guardian", spell, level: levelFor(event) }), event);
  }
});

enlisted.add("guardian", ({ minion }) => {
  improvise(minion, false);
  applyPassives(minion);
  if (templateOf(minion).traits.passive) repertoire(minion).reaction = PetReaction.Passive;
});
