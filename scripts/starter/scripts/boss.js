// Mudgut fights in two phases. At half health he runs back to his camp, calls a scavenger and flies into a fury.
import { creature, Emote, isPlayer, pointFrom, SECOND } from "realmsmith";

/** @import { Creature } from "realmsmith/host" */

const FURY_BELOW_PERCENT = 50;
const HELPER_DISTANCE = 6;

/** @param {Creature} boss @param {{ helper: Creature | null }} state */
async function callForHelp(boss, state) {
  boss.yell("Too many pokes! Scavenger, come bite!");
  await boss.moveTo(boss.home, { run: true });
  boss.emote(Emote.Roar);
  await boss.wait(SECOND);
  state.helper = boss.summon("starter:scavenger", pointFrom(boss, boss.orientation, HELPER_DISTANCE));
  state.helper.attack(boss.victim);
  boss.cast("starter:bog_fury");
  boss.every("club", [4 * SECOND, 6 * SECOND]);
}

creature("starter:boss", {
  state: { furious: false, helper: /** @type {Creature | null} */ (null) },
  onAggro({ self, target }) {
    self.yell("Who treads on Mudgut's mud? $N does!", target);
    self.every("club", [7 * SECOND, 10 * SECOND]);
  },
  async onDamaged({ self, state }) {
    if (state.furious || self.healthPercent > FURY_BELOW_PERCENT) return;
    state.furious = true;
    await callForHelp(self, state);
  },
  onKill({ self, victim }) {
    if (isPlayer(victim)) self.say("Flat now.");
  },
  onEvade({ state }) {
    if (state.helper?.isAlive) state.helper.despawn();
    state.furious = false;
    state.helper = null;
  },
  onDeath({ self }) {
    self.say("Mudgut only wanted... the shiny box...");
  },
  timers: {
    club: ({ self }) => self.cast("starter:club_swing", self.victim),
  },
});
