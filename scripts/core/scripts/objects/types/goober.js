// A goober is anything that is clicked for an effect: a lever of a quest, a plaque, a cannon.
import { behavior } from "realmsmith/host";
import { Field, GameObjectFlags, GameObjectState, GameObjectType } from "realmsmith/protocol";
import { isPlayer } from "../../units/kinds.js";
import { castFromObject } from "../casting.js";
import { objectOperated } from "../events.js";
import { rest, spendObject } from "../lifecycle.js";
import { hasObjectFlag, objectTemplate } from "../template.js";

objectOperated.add(GameObjectType.Goober, ({ self, user, cancel }) => {
  const { page, quest, cooldown, autoClose, animation, spell } = objectTemplate(self);
  if (isPlayer(user) && page) user.send("SMSG_GAMEOBJECT_PAGETEXT", { guid: self });
  if (hasObjectFlag(self, GameObjectFlags.InUse)) return cancel();
  if (isPlayer(user) && quest && user.questStatus(quest) !== "active") return cancel();
  rest(self, cooldown);
  self.setFlag(Field.gameObjectFlags, GameObjectFlags.InUse, true);
  if (autoClose > 0 && animation) self.broadcast("SMSG_GAMEOBJECT_CUSTOM_ANIM", { guid: self });
  else self.set(Field.gameObjectState, GameObjectState.Active);
  self.after("gooberDone", autoClose);
  castFromObject(self, spell, user);
});

behavior("gameObject", null, {
  timers: {
    gooberDone({ self }) {
      if (objectTemplate(self).consumable) return spendObject(self);
      self.setFlag(Field.gameObjectFlags, GameObjectFlags.InUse, false);
      self.set(Field.gameObjectState, GameObjectState.Ready);
    },
  },
});
