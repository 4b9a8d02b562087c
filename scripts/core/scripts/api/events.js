// What scripts hear of players, instances and the realm. Cancelling stops other scripts, never the rules.
/** @import { Hook, Member, Player, Realm, Unit, World } from "realmsmith/host" */
import { events, hook } from "realmsmith/host";
import { levelChanged } from "../character/lifecycle.js";
import { onChat } from "../chat/requests.js";
import { onValueSet } from "../creatures/ai/instance-values.js";
import { onRelease } from "../death/dying.js";
import { onDuelWon } from "../pvp/duels.js";
import { onZoneEnter } from "../pvp/flags.js";
import { onHonorableKill } from "../pvp/kills.js";
import { isPlayer } from "../units/kinds.js";
import { died } from "../units/life.js";

export const playerEvents = {
  /** A character is being made. It is in no world yet.
   * @type {Hook<{ player: Player }>} */
  onCreate: hook("player.onCreate"),
  /** It has logged in, perhaps for the `first` time.
   * @type {Hook<{ player: Player, first: boolean }>} */
  onLogin: hook("player.onLogin"),
  /** It is logging out.
   * @type {Hook<{ player: Player }>} */
  onLogout: hook("player.onLogout"),
  /** It has risen from the level `from`.
   * @type {Hook<{ player: Player, from: number }>} */
  onLevelUp: hook("player.onLevelUp"),
  /** It typed a line that is not a command. Change `text`, or cancel to keep the line from being sent. */
  onChat,
  /** It has struck the killing blow.
   * @type {Hook<{ player: Player, victim: Unit }>} */
  onKill: hook("player.onKill"),
  /** It has died.
   * @type {Hook<{ player: Player, killer: Unit | null }>} */
  onDeath: hook("player.onDeath"),
  /** It has entered a zone. Set `hostile` to say whether being there flags it for PvP. */
  onZoneEnter,
  /** It has won a duel, perhaps because the `loser` has `fled`. */
  onDuelWon,
  /** It has a share in an honourable kill. Change `honor`, or cancel to give none. */
  onHonorableKill,
};

/** Keyed by map. */
export const instanceEvents = {
  /** The world is about to get its first player.
   * @type {Hook<{ self: World }>} */
  onStart: hook("instance.onStart"),
  /** A player has entered it.
   * @type {Hook<{ self: World, player: Player }>} */
  onPlayerEnter: hook("instance.onPlayerEnter"),
  /** A player is leaving it, or logging out. With `returning`, the world is moving to another node and starts anew there.
   * @type {Hook<{ self: World, player: Player, returning: boolean }>} */
  onPlayerLeave: hook("instance.onPlayerLeave"),
  /** A fallen player has become a ghost. Change `graveyard` to send it elsewhere, or to null to leave it. */
  onRelease,
  /** A creature's `ai` has set an instance value to a number or a guid. Keep it in state if it must last. */
  onValueSet,
};

export const realmEvents = {
  /** The server has started.
   * @type {Hook<{ self: Realm }>} */
  onStart: hook("realm.onStart"),
  /** A character has logged in.
   * @type {Hook<{ self: Realm, member: Member }>} */
  onOnline: hook("realm.onOnline"),
  /** A character is logging out.
   * @type {Hook<{ self: Realm, member: Member }>} */
  onOffline: hook("realm.onOffline"),
};

events.playerEntered.add(({ player, login, first }) => {
  if (login) playerEvents.onLogin.run({ player, first });
  instanceEvents.onPlayerEnter.run({ self: player.world, player }, player.world.map);
});

events.playerLeaving.add(({ player, logout, returning }) => {
  instanceEvents.onPlayerLeave.run({ self: player.world, player, returning }, player.world.map);
  if (logout) playerEvents.onLogout.run({ player });
});

levelChanged.add(({ player, from }) => {
  if (player.level > from) playerEvents.onLevelUp.run({ player, from });
});

died.add(({ unit, killer }) => {
  if (isPlayer(killer) && killer !== unit) playerEvents.onKill.run({ player: killer, victim: unit });
  if (isPlayer(unit)) playerEvents.onDeath.run({ player: unit, killer });
});

events.worldStarted.add(({ world }) => instanceEvents.onStart.run({ self: world }, world.map));
events.realmStarted.add(({ realm }) => realmEvents.onStart.run({ self: realm }));
events.memberOnline.add(({ realm, member }) => realmEvents.onOnline.run({ self: realm, member }));
events.memberOffline.add(({ realm, member }) => realmEvents.onOffline.run({ self: realm, member }));
