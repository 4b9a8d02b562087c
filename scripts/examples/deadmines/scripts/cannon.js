import { content, gameObject } from "realmsmith";
import { openDoorAt, progress } from "./dungeon.js";

export const CANNON = 16398;
export const PIRATE = 657;
export const IRON_DOOR = { x: -100.5, y: -668.8, z: 7.4 };
const LOOKOUTS = [
  { x: -96, y: -694, z: 8.2 },
  { x: -101, y: -696, z: 8.9 },
];
const FUSE_TIME = 2000;

if (content.imported) {
  // Its lock has asked for the gunpowder by now.
  gameObject(CANNON, {
    onUse({ self, cancel }) {
      if (progress(self.world).cannonFired) return cancel();
      if (self.timeLeft("fuse") === null) self.after("fuse", FUSE_TIME);
    },
    timers: {
      fuse({ self }) {
        progress(self.world).cannonFired = true;
        openDoorAt(self.world, IRON_DOOR);
        const pirates = LOOKOUTS.map((place) => self.summon(PIRATE, place));
        pirates[0].yell("That was our cannon! Who's firing our cannon?");
        for (const pirate of pirates) pirate.moveTo(IRON_DOOR, { run: true });
      },
    },
  });
}
