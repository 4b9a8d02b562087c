// Shields gain a little spell power, and a talent lets each ward reflect spells of its school.

import { content } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { spellPower } from "../../../combat/bonuses.js";
import { isPlayer } from "../../../units/kinds.js";
import { readAuras } from "../../aura-hooks.js";
import { knowsSpell } from "../../book.js";
import { spellEvents } from "../../hooks.js";

const ICE_BARRIER = 11426;
const SPELL_POWER_SHARE = 0.1;
/** These talents leave no aura, so their ranks are looked for in the book. */
const WARDS = [
  { ward: 543, talentRanks: [11094, 13043] },
  { ward: 6143, talentRanks: [11189, 28332] },
];

for (const shield of [ICE_BARRIER, ...WARDS.map(({ ward }) => ward)]) {
  spellEvents.onEffect.add(shield, (event) => {
    const { self, spell, effect } = event;
    if (effect.aura === AuraType.SchoolAbsorb) event.amount += spellPower(self, spell.school) * SPELL_POWER_SHARE;
  });
}

for (const { ward, talentRanks } of WARDS) {
  readAuras.add(talentRanks[0]);
  spellEvents.onEffect.add(ward, (event) => {
    const { self, effect } = event;
    if (effect.aura !== AuraType.ReflectSpellsSchool || !isPlayer(self)) return;
    const talent = content.spell(talentRanks.findLast((rank) => knowsSpell(self, rank)) ?? 0);
    event.amount += talent?.effects.at(-1)?.amount.max ?? 0;
  });
}
