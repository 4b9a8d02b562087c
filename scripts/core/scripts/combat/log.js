/** @import { Hit, Outcome } from "./damage.js" */
import { AuraType, HitInfo, SpellHitFlags, VictimState } from "realmsmith/protocol";
import { Hand } from "../units/stats.js";
import { hitLanded } from "./damage.js";

/** @type {Record<Outcome, { info: number, state: number }>} */
const SWING_REPORTS = {
  hit: { info: 0, state: VictimState.Hit },
  critical: { info: HitInfo.Critical, state: VictimState.Hit },
  glancing: { info: HitInfo.Glancing, state: VictimState.Hit },
  crushing: { info: HitInfo.Crushing, state: VictimState.Hit },
  block: { info: 0, state: VictimState.Hit },
  miss: { info: HitInfo.Miss, state: VictimState.Unaffected },
  resist: { info: HitInfo.Resist, state: VictimState.Unaffected },
  dodge: { info: 0, state: VictimState.Dodge },
  parry: { info: 0, state: VictimState.Parry },
  evade: { info: HitInfo.Miss | HitInfo.NoHitSound, state: VictimState.Evade },
  immune: { info: 0, state: VictimState.Immune },
  reflect: { info: 0, state: VictimState.Deflect },
};

/** @param {Hit} hit */
function swingInfo(hit) {
  let info = HitInfo.AffectsVictim | SWING_REPORTS[hit.outcome].info;
  if (hit.hand === Hand.Off) info |= HitInfo.OffHand;
  if (hit.absorbed > 0) info |= HitInfo.Absorb;
  if (hit.resisted > 0) info |= HitInfo.Resist;
  return info;
}

hitLanded.add("swing", (hit) => {
  const { attacker, target, amount, school, absorbed, resisted, blocked } = hit;
  const report = {
    hitInfo: swingInfo(hit),
    attacker,
    victim: target,
    total: amount,
    damages: [{ school, exactAmount: amount, amount, absorbed, resisted }],
    victimState: blocked > 0 && amount === 0 ? VictimState.Block : SWING_REPORTS[hit.outcome].state,
    blocked,
  };
  target.broadcast("SMSG_ATTACKERSTATEUPDATE", report, attacker);
});

hitLanded.add("spell", ({ attacker, target, spell, amount, school, absorbed, resisted, blocked, outcome }) => {
  const flags = outcome === "critical" ? SpellHitFlags.Critical : 0;
  target.broadcast(
    "SMSG_SPELLNONMELEEDAMAGELOG",
    { target, caster: attacker, spell: spell?.clientSpell, amount, school, absorbed, resisted, blocked, flags },
    attacker,
  );
});

hitLanded.add("periodic", ({ attacker, target, spell, amount, school, absorbed, resisted }) => {
  const ticks = [{ aura: AuraType.PeriodicDamage, amount, school, absorbed, resisted }];
  target.broadcast("SMSG_PERIODICAURALOG", { target, caster: attacker, spell: spell?.clientSpell, ticks }, attacker);
});
