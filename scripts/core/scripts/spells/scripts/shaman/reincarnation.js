import { content, now } from "realmsmith/host";
import { lifelineOf, offerLifeline } from "../../../death/self-resurrection.js";
import { isPlayer } from "../../../units/kinds.js";
import { died } from "../../../units/life.js";
import { readAuras } from "../../aura-hooks.js";
import { findAura } from "../../aura-readers.js";
import { readyAt } from "../../cooldowns.js";

const REINCARNATION = 20608;
const RETURN = 21169;

readAuras.add(REINCARNATION);

// A soulstone comes first.
died.add("player", ({ unit: player }) => {
  const spell = findAura(player, REINCARNATION) && !lifelineOf(player) ? content.spell(RETURN) : null;
  if (!spell || !isPlayer(player) || readyAt(player, spell) > now()) return;
  if (spell.reagents.every(({ item, count }) => player.countItem(item) >= count)) offerLifeline(player, RETURN);
});
