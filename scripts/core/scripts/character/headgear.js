// The options that hide a character's helm and cloak.
/** @import { Player } from "realmsmith/host" */
import { onMessage } from "realmsmith/host";
import { CharacterFlags, Field, PlayerFlags } from "realmsmith/protocol";
import { restoring } from "./lifecycle.js";

/** The character list's flags are saved, so they hold the choice.
 * @param {Player} player */
function showChoice(player) {
  player.setFlag(Field.playerFlags, PlayerFlags.HideHelm, (player.listFlags & CharacterFlags.HideHelm) !== 0);
  player.setFlag(Field.playerFlags, PlayerFlags.HideCloak, (player.listFlags & CharacterFlags.HideCloak) !== 0);
}

/** @param {Player} player @param {number} flag */
function toggle(player, flag) {
  player.listFlags ^= flag;
  showChoice(player);
}

restoring.add(({ player }) => showChoice(player));
onMessage("CMSG_TOGGLE_HELM", ({ player }) => toggle(player, CharacterFlags.HideHelm));
onMessage("CMSG_TOGGLE_CLOAK", ({ player }) => toggle(player, CharacterFlags.HideCloak));
