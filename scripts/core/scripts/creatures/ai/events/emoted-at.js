import { onMessage } from "realmsmith/host";
import { findSeen, isCreature } from "../../../units/kinds.js";
import { isAlive } from "../../../units/life.js";
import { raise } from "../interpreter.js";
import { aiEvents } from "../registry.js";

aiEvents.set("emotedAt", { test: (_, rule, { detail: textEmote }) => rule.emote === textEmote });

const EMOTE_RANGE = 25;

onMessage("CMSG_TEXT_EMOTE", ({ player, message }) => {
  const self = findSeen(player, message.target);
  if (!isCreature(self) || !isAlive(self) || !isAlive(player) || player.distanceTo(self) > EMOTE_RANGE) return;
  raise(self, "emotedAt", { invoker: player, detail: message.textEmote });
});
