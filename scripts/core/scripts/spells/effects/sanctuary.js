// A character slips out of its fights. A creature stays in them, and forgets whom it hated most.
import { SpellEffect } from "realmsmith/protocol";
import { fight, leaveCombat } from "../../combat/engagement.js";
import { stopAttack } from "../../combat/melee.js";
import { isPlayer } from "../../units/kinds.js";
import { effects } from "../hooks.js";

effects.add(SpellEffect.Sanctuary, ({ target }) => {
  if (isPlayer(target)) {
    stopAttack(target);
    leaveCombat(target);
  } else for (const foe of fight(target).foes) foe.threat = 0;
});
