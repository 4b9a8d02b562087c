// Every module under scripts/ is loaded. Save this one while a server runs, and it takes effect at once.
import { command, creature, Emote, MINUTE, SECOND } from "realmsmith";

creature("template:greeter", {
  async onSpawn({ self }) {
    await self.wait(SECOND);
    self.emote(Emote.Wave);
    self.say("Well met!");
  },
});

command("template", {
  help: "Summons a greeter for a minute.",
  run({ player }) {
    player.summon("template:greeter", player.position, { lifetime: MINUTE });
  },
});
