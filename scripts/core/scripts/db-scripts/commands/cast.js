import { content } from "realmsmith/host";
import { pick } from "../../lib/random.js";
import { castSpell } from "../../spells/cast.js";
import { isUnit } from "../../units/kinds.js";
import { scriptCommand } from "../run.js";

// A game object cannot cast, so its target does, at once.
scriptCommand("cast", ({ step, actor, target }) => {
  const spell = content.spell(pick(step.spells) ?? 0);
  const caster = [actor, target].find(isUnit);
  const triggered = step.triggered || caster !== actor;
  if (spell && caster) castSpell(caster, spell, { target: isUnit(target) ? target : null, triggered });
});
