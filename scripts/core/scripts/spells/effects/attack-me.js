import { SpellEffect } from "realmsmith/protocol";
import { findFoe } from "../../combat/engagement.js";
import { melee } from "../../combat/melee.js";
import { addThreat } from "../../combat/threat.js";
import { turnOn } from "../../creatures/fighting.js";
import { heedsTaunts } from "../../creatures/template.js";
import { effects } from "../hooks.js";

// The taunter keeps the threat of whoever was being attacked, and with it the creature's attention.
effects.add(SpellEffect.AttackMe, ({ self, target }) => {
  if (!heedsTaunts(target)) return;
  const { victim } = melee(target);
  const lead = ((victim && findFoe(target, victim)?.threat) ?? 0) - (findFoe(target, self)?.threat ?? 0);
  addThreat(target, self, Math.max(0, lead));
  turnOn(target, self);
});
