import { content } from "realmsmith/host";
import { demonSummoned } from "../../../pets/effects/summon-demon.js";
import { addAura } from "../../aura.js";
import { castProc } from "../../auras/trigger-spell.js";
import { checkSummons } from "../../effects/summon-player.js";
import { spellEvents } from "../../hooks.js";

const RITUAL_OF_SUMMONING = 698;
const INFERNO = { spell: 1122, enslave: 20882, impact: 22703, immolation: 19483 };

spellEvents.onCheck.add(RITUAL_OF_SUMMONING, (event) => {
  event.failure = checkSummons(event.self);
});

demonSummoned.add(INFERNO.spell, ({ self, demon }) => {
  const enslave = content.spell(INFERNO.enslave);
  if (enslave) addAura(demon, enslave, { caster: self });
  castProc(demon, INFERNO.impact, null);
  castProc(demon, INFERNO.immolation, null);
});
