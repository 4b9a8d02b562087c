import { row } from "../../../lib/rows.js";
import { checkTaming } from "../../../pets/effects/tame.js";
import { auraEvents } from "../../aura-hooks.js";
import { castSpell } from "../../cast.js";
import { channelTarget } from "../../channels.js";
import { spellEvents } from "../../hooks.js";

const TAME_BEAST = 1515;
/** What the channel casts as it ends, and what that stands for. */
const TAMING_DONE = 13535;
const TAME = 13481;

/** The rods of the hunters' first quests, and the charm that each ends with. */
const RODS = {
  19548: 19597,
  19674: 19677,
  19687: 19676,
  19688: 19678,
  19689: 19679,
  19692: 19680,
  19693: 19684,
  19694: 19681,
  19696: 19682,
  19697: 19683,
  19699: 19685,
  19700: 19686,
};

spellEvents.onCheck.add(TAME_BEAST, (event) => {
  event.failure = checkTaming(event.self, event.target);
});

spellEvents.onCast.add(TAMING_DONE, ({ self }) => {
  castSpell(self, row("spell", TAME), { target: channelTarget(self), triggered: true });
});

for (const [rod, charmSpell] of Object.entries(RODS)) {
  auraEvents.onRemove.add(Number(rod), ({ self, caster, reason }) => {
    if (caster && reason === "expired") castSpell(caster, row("spell", charmSpell), { target: self, triggered: true });
  });
}
