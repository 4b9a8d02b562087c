// The three bosses of the mine, each of whom keeps a door.
import { content, instance, pick } from "realmsmith";
import { atVictim, Boss, boss, DEADMINES, hasFallen, openDoorAt } from "./dungeon.js";

export const SHREDDER = 642;
export const Door = {
  Factory: { x: -191.4, y: -457.4, z: 54.4 },
  MastRoom: { x: -290.3, y: -537, z: 49.4 },
  Foundry: { x: -168.5, y: -579.9, z: 19.3 },
};
const MAST_ROOM = { x: -289, y: -513, z: 49.7 };
const Spell = { Slam: 6304, Terrify: 7399, DistractingPain: 3603, Disarm: 6713, MoltenMetal: 5213 };

boss(Boss.RhahkZor, {
  onAggro({ self }) {
    self.yell("Nobody on the list gets past. You not on the list!");
    self.every("slam", [10_000, 14_000]);
  },
  onDeath: ({ self }) => openDoorAt(self.world, Door.Factory),
  timers: { slam: atVictim(Spell.Slam) },
});

boss(SHREDDER, {
  onAggro({ self }) {
    self.every("pain", [12_000, 16_000]);
    self.every("terrify", [18_000, 24_000]);
  },
  onDeath({ self, killer }) {
    const sneed = self.summon(Boss.Sneed);
    sneed.yell("Do you know what that machine cost?");
    sneed.attack(killer);
  },
  timers: { pain: atVictim(Spell.DistractingPain), terrify: ({ self }) => self.cast(Spell.Terrify, pick(self.foes)) },
});

boss(Boss.Sneed, {
  onAggro: ({ self }) => self.every("disarm", [9000, 13_000]),
  onDeath: ({ self }) => openDoorAt(self.world, Door.MastRoom),
  timers: { disarm: atVictim(Spell.Disarm) },
});

boss(Boss.Gilnid, {
  onAggro({ self }) {
    self.yell("Mind the crucible. On second thoughts, don't.");
    self.every("metal", [8000, 12_000]);
  },
  onDeath: ({ self }) => openDoorAt(self.world, Door.Foundry),
  timers: { metal: ({ self }) => self.cast(Spell.MoltenMetal, pick(self.foes)) },
});

// Sneed has no spawn, so he would be lost with the world if it unloaded before he died.
if (content.imported) {
  instance(DEADMINES, {
    onStart({ self }) {
      if (hasFallen(self, SHREDDER) && !hasFallen(self, Boss.Sneed)) self.summon(Boss.Sneed, MAST_ROOM);
    },
  });
}
