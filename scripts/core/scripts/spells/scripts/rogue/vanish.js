// Its row frees the rogue and ends the fight. It also shakes off marks, and puts the rogue in the best known Stealth.
import { AuraType } from "realmsmith/protocol";
import { isPlayer } from "../../../units/kinds.js";
import { removeAuras } from "../../aura.js";
import { hasType } from "../../aura-hooks.js";
import { findAura } from "../../aura-readers.js";
import { knownSpells } from "../../book.js";
import { castSpell } from "../../cast.js";
import { firstRank } from "../../facts.js";
import { spellEvents } from "../../hooks.js";

const VANISH = 1856;
const STEALTH = 1784;

spellEvents.onHit.add(VANISH, ({ self }) => {
  removeAuras(self, "dispelled", (aura) => hasType(aura, AuraType.ModStalked));
  if (!isPlayer(self) || findAura(self, STEALTH)) return;
  const ranks = knownSpells(self).filter((spell) => firstRank(spell) === STEALTH);
  const [best] = ranks.sort((a, b) => b.rank - a.rank);
  if (best) castSpell(self, best, { triggered: true });
});
