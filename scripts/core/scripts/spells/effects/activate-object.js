/** @import { GameObject, Unit } from "realmsmith/host" */
import { Field, GameObjectFlags, GameObjectState, SpellEffect } from "realmsmith/protocol";
import { closeDoor, isOpen, openDoor, resetDoor, setObjectState } from "../../objects/doors.js";
import { spendObject } from "../../objects/lifecycle.js";
import { setLocked } from "../../objects/locks.js";
import { useObject } from "../../objects/use.js";
import { effects } from "../hooks.js";

/** The client's numbers for what a spell does to an object. Those below Disturb play its four animations. */
const Action = Object.freeze({
  FirstAnimation: 1,
  Disturb: 5,
  Unlock: 6,
  Lock: 7,
  Open: 8,
  OpenAndUnlock: 9,
  Close: 10,
  Toggle: 11,
  Destroy: 12,
  Rebuild: 13,
  Despawn: 15,
  MakeInert: 16,
  MakeActive: 17,
  CloseAndLock: 18,
});

/** @type {Record<number, (object: GameObject, user: Unit) => void>} */
const ACTIONS = {
  [Action.Disturb]: useObject,
  [Action.Open]: useObject,
  [Action.Unlock]: (object) => setLocked(object, false),
  [Action.Lock]: (object) => setLocked(object, true),
  [Action.OpenAndUnlock](object) {
    openDoor(object);
    setLocked(object, false);
  },
  [Action.CloseAndLock](object) {
    closeDoor(object);
    setLocked(object, true);
  },
  [Action.Close]: resetDoor,
  [Action.Rebuild]: resetDoor,
  [Action.Toggle]: (object) => (isOpen(object) ? closeDoor(object) : openDoor(object)),
  [Action.Destroy]: (object) => setObjectState(object, GameObjectState.ActiveAlternative),
  [Action.Despawn]: spendObject,
  [Action.MakeInert]: (object) => object.setFlag(Field.gameObjectFlags, GameObjectFlags.NoInteract, true),
  [Action.MakeActive]: (object) => object.setFlag(Field.gameObjectFlags, GameObjectFlags.NoInteract, false),
};

effects.add(SpellEffect.ActivateObject, ({ self, effect: { misc: action }, impact: { object } }) => {
  if (!object?.exists) return;
  if (action >= Action.FirstAnimation && action < Action.Disturb) {
    object.broadcast("SMSG_GAMEOBJECT_CUSTOM_ANIM", { guid: object, animation: action - Action.FirstAnimation });
  } else ACTIONS[action]?.(object, self);
});
