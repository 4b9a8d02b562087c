// What passive spells teach a character.
import { SpellEffect } from "realmsmith/protocol";
import { abilities } from "../../character/abilities.js";
import { isPlayer } from "../../units/kinds.js";
import { refreshStats } from "../../units/stats.js";
import { effects } from "../hooks.js";

/** @param {number} type @param {"parry" | "block" | "dualWield"} ability */
function grants(type, ability) {
  effects.add(type, ({ target }) => {
    abilities(target)[ability] = true;
    refreshStats(target);
  });
}

grants(SpellEffect.Parry, "parry");
grants(SpellEffect.Block, "block");
grants(SpellEffect.DualWield, "dualWield");

effects.add(SpellEffect.Language, ({ target, effect }) => abilities(target).languages.push(effect.misc));

effects.add(SpellEffect.Proficiency, ({ target, spell: { equippedItemClass: itemClass, equippedItemSubclasses } }) => {
  if (!isPlayer(target) || itemClass < 0) return;
  const { proficiencies } = abilities(target);
  proficiencies[itemClass] = (proficiencies[itemClass] ?? 0) | equippedItemSubclasses;
  target.send("SMSG_SET_PROFICIENCY", { itemClass, subclassMask: proficiencies[itemClass] });
});
