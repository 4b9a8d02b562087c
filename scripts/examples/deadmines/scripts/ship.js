// The rest of the ship's company.
/** @import { Creature } from "realmsmith/host" */
import { pick, pointFrom } from "realmsmith";
import { atVictim, Boss, boss } from "./dungeon.js";

export const BLACKGUARD = 636;
const Spell = { Harpoon: 5208, AcidSplash: 6306, Cooking: 5174, Thrash: 3391 };
const HALF_HEALTH = 50;
const FLANKS = [Math.PI / 2, -Math.PI / 2];
const FLANK_DISTANCE = 3;

boss(Boss.Greenskin, {
  onAggro: ({ self }) => self.every("harpoon", [10_000, 15_000]),
  timers: { harpoon: atVictim(Spell.Harpoon) },
});

boss(Boss.Cookie, {
  onAggro({ self }) {
    self.every("acid", [10_000, 15_000]);
    self.every("snack", 15_000);
  },
  timers: {
    acid: atVictim(Spell.AcidSplash),
    snack: ({ self }) => self.healthPercent < HALF_HEALTH && self.cast(Spell.Cooking, self),
  },
});

boss(Boss.VanCleef, {
  state: { guards: /** @type {Creature[]} */ ([]) },
  onAggro({ self }) {
    self.yell("We built their city, and they never paid. Have you come to settle up?");
    self.every("thrash", [6000, 9000]);
  },
  onDamaged({ self, state }) {
    if (state.guards.length > 0 || self.healthPercent > HALF_HEALTH) return;
    self.yell("Out of the shadows, both of you. Earn your share!");
    state.guards = FLANKS.map((side) =>
      self.summon(BLACKGUARD, pointFrom(self, self.orientation + side, FLANK_DISTANCE)),
    );
    for (const guard of state.guards) guard.attack(pick(self.foes));
  },
  onEvade({ state }) {
    for (const guard of state.guards) if (guard.exists) guard.despawn();
    state.guards = [];
  },
  onDeath: ({ self }) => self.yell("The debt... still stands."),
  timers: { thrash: ({ self }) => self.cast(Spell.Thrash, self) },
});
