// A fighting creature casts the first spell of its list that is due and that it can.
"use lean";
/** @import { CreatureSpell } from "realmsmith/content" */
/** @import { Creature } from "realmsmith/host" */
import { behavior, content, defineState, now } from "realmsmith/host";
import { startScript } from "../db-scripts/run.js";
import { chance, rollIn } from "../lib/random.js";
import { SECOND } from "../lib/time.js";
import { playerBehind } from "../units/masters.js";
import { isBusy, tryCast } from "./casting.js";
import { creatureEvents, scriptKeys } from "./events.js";
import { fightBegan } from "./fighting.js";
import { mind, NEVER } from "./mind.js";
import { findTarget } from "./targets.js";
import { templateOf } from "./template.js";

/** How soon it looks at its list again. */
const RETRY = 1.2 * SECOND;

/** By place in the list. */
const timing = defineState("spellList", { initial: { readyAt: /** @type {number[]} */ ([]) } });

/** @param {Creature} self @param {CreatureSpell} entry @returns {number} How long until it is due again. */
function attempt(self, entry) {
  const spell = content.spell(entry.spell);
  if (!spell) return NEVER;
  if (isBusy(self, entry.options)) return 0;
  const search = {
    radius: entry.radius || spell.maxRange,
    missingHealth: entry.missingHealth,
    aura: entry.aura || spell.id,
  };
  const target = findTarget(self, entry.target, search);
  if (!target) return 0;
  if (!chance(entry.chance) || !creatureEvents.onListedSpell.run({ self, spell, target }, scriptKeys(self))) {
    return rollIn(entry.repeat);
  }
  if (!self.exists || !tryCast(self, spell, target, entry.options)) return 0;
  if (self.exists) startScript(entry.script, self, target);
  return Math.max(1, rollIn(entry.repeat));
}

/** @param {Creature} self */
function castFromList(self) {
  const { spellList } = templateOf(self);
  const { readyAt } = timing(self);
  const time = now();
  let soonest = NEVER;
  let done = false;
  for (let i = 0, count = spellList.length; i < count; i++) {
    let due = readyAt[i] ?? time + rollIn(spellList[i].first);
    if (due <= time && (!done || spellList[i].options.triggered)) {
      const delay = attempt(self, spellList[i]);
      if (!self.exists || mind(self).mode !== "fighting") return;
      due = time + delay;
      done ||= delay > 0 && delay < NEVER;
    }
    readyAt[i] = due;
    if (due < soonest) soonest = due;
  }
  if (soonest < NEVER) self.after("spellList", Math.max(RETRY, soonest - time));
}

fightBegan.add(({ self }) => {
  if (templateOf(self).spellList.length === 0 || mind(self).passive || playerBehind(self)) return;
  timing(self).readyAt = [];
  self.after("spellList", 0);
});

behavior("creature", null, {
  timers: {
    spellList({ self }) {
      if (mind(self).mode !== "fighting") return;
      if (playerBehind(self)) self.after("spellList", RETRY);
      else castFromList(self);
    },
  },
});
