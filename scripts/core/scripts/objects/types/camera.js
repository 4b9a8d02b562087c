import { GameObjectType } from "realmsmith/protocol";
import { objectUsed } from "../events.js";
import { objectTemplate } from "../template.js";

objectUsed.add(GameObjectType.Camera, ({ self, player }) => {
  const { cinematic } = objectTemplate(self);
  if (cinematic) player.send("SMSG_TRIGGER_CINEMATIC", { cinematic });
});
