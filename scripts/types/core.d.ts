// Adds to the host's handles the methods that the core pack gives them.
import type { CreatureMethods } from "../core/scripts/api/creature-methods.js";
import type { EntityMethods, WorldMethods } from "../core/scripts/api/entity-methods.js";
import type { GameObjectMethods } from "../core/scripts/api/object-methods.js";
import type { MemberMethods, PlayerMethods } from "../core/scripts/api/player-methods.js";
import type { RealmMethods } from "../core/scripts/api/realm-methods.js";
import type { UnitMethods } from "../core/scripts/api/unit-methods.js";

declare module "realmsmith/host" {
  interface World extends WorldMethods {}
  interface Entity extends EntityMethods {}
  interface Unit extends UnitMethods {}
  interface Creature extends CreatureMethods {}
  interface GameObject extends GameObjectMethods {}
  interface Player extends PlayerMethods {}
  interface Realm extends RealmMethods {}
  interface Member extends MemberMethods {}
}
