import { letterSending } from "core/mail/sending.js";
import { command } from "realmsmith";

letterSending.add((terms) => {
  terms.delay = 0;
});

command("prey", {
  async run({ player }) {
    const prey = player.summon("market:prey");
    await player.wait(0);
    prey.kill(player);
    prey.despawn(60_000);
    player.notify(`Prey ${prey.guid}`);
  },
});

command("hone", { run: ({ player }) => player.learnSpell("market:hone") });
