// Keeps the benchmark's fights going: players never fall, and each kill brings the next creature.

import { setLevel } from "core/character/levels.js";
import { masterCombatSkills } from "core/character/skills.js";
import { hitLanded } from "core/combat/damage.js";
import { castReleased } from "core/spells/hooks.js";
import { replenish } from "core/units/power.js";
import { command, content, pick, player, SECOND } from "realmsmith";
import { Field } from "realmsmith/protocol";

const LEVEL = 40;
const MONSTERS = 8;
const tally = { hits: 0, casts: 0, kills: 0 };
let opponents;

function isOpponent({ level, rank, faction, unitFlags, traits, ai, spellList }) {
  const monster = content.factionTemplate(faction)?.groups === MONSTERS && unitFlags === 0 && !traits.invisible;
  return monster && rank === 0 && Math.abs(level.min - LEVEL) <= 3 && ai.length + spellList.length > 0;
}

function nextFight(self) {
  opponents ??= content.ids("creature").filter((id) => isOpponent(content.creature(id)));
  const foe = self.summon(pick(opponents), { x: self.x + 3, y: self.y, z: self.z });
  self.state.foe = foe;
  self.setGuid(Field.target, foe);
  foe.attack(self);
  self.attack(foe);
}

function rankForLevel(first) {
  const ranks = [content.spell(first), ...content.find("spellRanks", first)];
  return ranks.filter(({ level }) => level <= LEVEL).sort((a, b) => b.rank - a.rank)[0].id;
}

command("ranks", { run: ({ args }) => console.log(...args.map(Number).map(rankForLevel)) });

command("fight", {
  access: "player",
  run({ player: self, args }) {
    setLevel(self, LEVEL);
    masterCombatSkills(self);
    for (const spell of args) self.learnSpell(Number(spell));
    self.every("rally", [2 * SECOND, 4 * SECOND]);
  },
});

command("tally", {
  run({ player: { world } }) {
    console.log({ fighting: world.players().filter(({ inCombat }) => inCombat).length, ...tally });
    Object.assign(tally, { hits: 0, casts: 0, kills: 0 });
  },
});

hitLanded.add(() => tally.hits++);
castReleased.add(() => tally.casts++);

player({
  onKill({ player: self, victim }) {
    tally.kills++;
    victim.despawn(5 * SECOND);
    self.after("rally#now", 0);
  },
  timers: {
    rally({ self, state: { foe } }) {
      if (!self.isAlive) self.revive();
      replenish(self);
      if (foe?.exists && foe.inCombat) return;
      if (foe?.isAlive) foe.despawn();
      nextFight(self);
    },
  },
});
