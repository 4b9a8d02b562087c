// The auras that worn items keep up.
import { content, defineState } from "realmsmith/host";
import { ItemSpellTrigger } from "realmsmith/protocol";
import { addAura, removeAuras } from "../spells/aura.js";
import { gearChanged } from "./gear.js";

const wornSpells = defineState("wornSpells", { initial: { ids: /** @type {number[]} */ ([]) } });

gearChanged.add(({ player, worn }) => {
  const before = wornSpells(player).ids;
  const ids = worn
    .flatMap(({ entry }) => [...(content.item(entry)?.spells ?? [])])
    .filter(({ trigger }) => trigger === ItemSpellTrigger.OnEquip)
    .map(({ spell }) => spell);
  wornSpells(player).ids = ids;
  removeAuras(player, "removed", (aura) => aura.passive && before.includes(aura.spell) && !ids.includes(aura.spell));
  for (const id of ids) {
    const spell = before.includes(id) ? null : content.spell(id);
    if (spell) addAura(player, spell, { passive: true });
  }
});
