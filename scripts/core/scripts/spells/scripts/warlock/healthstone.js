/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { CastFailure } from "realmsmith/protocol";
import { giveItems, reportLedgerFailure } from "../../../items/receiving.js";
import { isPlayer } from "../../../units/kinds.js";
import { readAuras } from "../../aura-hooks.js";
import { findAura } from "../../aura-readers.js";
import { spellEvents } from "../../hooks.js";

const CREATE_HEALTHSTONE = 6201;
const IMPROVED_HEALTHSTONE = 18692;
/** By rank of the spell, the stone for each rank of the talent. @type {Record<number, number[] | undefined>} */
const STONES = {
  6201: [5512, 19004, 19005],
  6202: [5511, 19006, 19007],
  5699: [5509, 19008, 19009],
  11729: [5510, 19010, 19011],
  11730: [9421, 19012, 19013],
};

readAuras.add(IMPROVED_HEALTHSTONE);

/** @param {Unit} caster @param {Spell} spell */
function stoneOf(caster, spell) {
  const talent = content.spell(findAura(caster, IMPROVED_HEALTHSTONE)?.spell ?? 0);
  return content.item(STONES[spell.id]?.[talent?.rank ?? 0] ?? 0);
}

// Asked first, so that no shard is spent on a stone that cannot be carried.
spellEvents.onCheck.add(CREATE_HEALTHSTONE, (event) => {
  const { self, spell } = event;
  const stone = stoneOf(self, spell);
  if (!stone || !isPlayer(self)) return;
  const take = spell.reagents.map(({ item, count }) => ({ item, count }));
  const { failure } = self.exchange({ reason: "spell", take, give: [{ item: stone.id }], dryRun: true });
  if (!failure) return;
  reportLedgerFailure(self, failure);
  event.failure = CastFailure.DontReport;
});

spellEvents.onEffect.add(CREATE_HEALTHSTONE, ({ self, spell }) => {
  const stone = stoneOf(self, spell);
  if (stone && isPlayer(self)) giveItems(self, { reason: "spell", give: [{ item: stone.id }] }, "created");
});
