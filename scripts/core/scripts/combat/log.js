"use lean";
/** @import { Outcome } from "./damage.js" */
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

// A message is encoded as it is sent, so one list serves every swing. A new one would be most of a swing's garbage.
const DAMAGES = [{ school: 0, exactAmount: 0, amount: 0, absorbed: 0, resisted: 0 }];

hitLanded.add("swing", ({ attacker, target, amount, school, absorbed, resisted, blocked, outcome, hand }) => {
  const { info, state } = SWING_REPORTS[outcome];
  let hitInfo = HitInfo.AffectsVictim | info;
  if (hand === Hand.Off) hitInfo |= HitInfo.OffHand;
  if (absorbed > 0) hitInfo |= HitInfo.Absorb;
  if (resisted > 0) hitInfo |= HitInfo.Resist;
  DAMAGES[0] = { school, exactAmount: amount, amount, absorbed, resisted };
  const report = {
    hitInfo,
    attacker,
    victim: target,
    total: amount,
    damages: DAMAGES,
    victimState: blocked > 0 && amount === 0 ? VictimState.Block : state,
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
