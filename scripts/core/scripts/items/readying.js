// The waits that come of putting something on.
import { content } from "realmsmith/host";
import { Class, ItemClass, ItemSpellTrigger, ItemTemplateFlags } from "realmsmith/protocol";
import { inCombat } from "../combat/engagement.js";
import { SECOND } from "../lib/time.js";
import { delayItemSpell, startGlobalCooldown } from "../spells/cooldowns.js";
import { gearChanged } from "./gear.js";

const BEFORE_USE = 30 * SECOND;
const WEAPON_CHANGE = { rogue: SECOND, others: 1.5 * SECOND };

gearChanged.add(({ player, added }) => {
  for (const item of added) {
    const template = content.item(item.entry);
    if (!template) continue;
    if (template.class === ItemClass.Weapon && inCombat(player)) {
      startGlobalCooldown(player, player.class === Class.Rogue ? WEAPON_CHANGE.rogue : WEAPON_CHANGE.others);
    }
    if (template.flags & ItemTemplateFlags.NoEquipCooldown) continue;
    for (const { trigger, spell: id } of template.spells) {
      const spell = trigger === ItemSpellTrigger.OnUse ? content.spell(id) : null;
      if (!spell) continue;
      delayItemSpell(player, spell, item.entry, BEFORE_USE);
      player.send("SMSG_ITEM_COOLDOWN", { item, spell: spell.clientSpell });
    }
  }
});
