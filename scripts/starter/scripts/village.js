// A little life in Alderfold.
import { content, creature, Emote, isCreature, MINUTE, pick, player, quest, SECOND } from "realmsmith";

const VILLAGE_RADIUS = 30;
const CRIES = [
  "Nettle tonic! Tastes worse than the wound, and works twice as fast!",
  "Satchels, cloaks and cudgels. No questions asked, and few answered.",
  "Going east? Buy the tonic first. The ones who buy it after never do.",
];

creature("starter:pedlar", {
  onSpawn({ self }) {
    self.every("cry", [MINUTE, 2 * MINUTE]);
  },
  timers: {
    cry({ self }) {
      self.emote(Emote.Exclaim);
      self.say(pick(CRIES));
    },
  },
});

creature("starter:farmer", {
  onGossip({ player, options }) {
    if (!player.state.hadFarmersTonic) options.push({ id: "tonic", text: "Can you spare anything for the road?" });
  },
  onGossipSelect({ self, player, id }) {
    if (id !== "tonic" || !player.giveItem("starter:nettle_tonic")) return;
    player.state.hadFarmersTonic = true;
    self.say("Don't tell Tansy, $N. She thinks she's the only one who can boil a nettle.", player);
  },
});

quest("starter:boss", {
  async onReward({ player, giver: reeve }) {
    if (!isCreature(reeve)) return;
    reeve.yell("Mudgut is dead! Alderfold, three cheers for $N!", player);
    await reeve.wait(2 * SECOND);
    for (const villager of reeve.world.unitsNear(reeve, VILLAGE_RADIUS)) {
      if (isCreature(villager) && villager.faction === reeve.faction) villager.emote(Emote.Cheer);
    }
  },
});

player({
  onLogin({ player, first }) {
    if (first && !content.imported) player.notify("This is Alderfold. Reeve Maddern, by the fire, has work for you.");
  },
});
