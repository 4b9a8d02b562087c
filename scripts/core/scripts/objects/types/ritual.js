// A ritual casts its spell once enough players stand still and channel at it. The first of them leads.
/** @import { GameObject, Player } from "realmsmith/host" */
import { content, defineState, events } from "realmsmith/host";
import { Field, GameObjectType } from "realmsmith/protocol";
import { pick } from "../../lib/random.js";
import { inSameParty } from "../../parties/membership.js";
import { castSpell, isCasting } from "../../spells/cast.js";
import { channelEnded, endChannel } from "../../spells/channels.js";
import { castBegan } from "../../spells/hooks.js";
import { isPlayer } from "../../units/kinds.js";
import { died } from "../../units/life.js";
import { departing } from "../../units/removal.js";
import { watchMovement } from "../../units/watching.js";
import { castFromObject } from "../casting.js";
import { objectAppearing, objectUsed } from "../events.js";
import { spendObject } from "../lifecycle.js";
import { ownerOf } from "../ownership.js";
import { objectTemplate } from "../template.js";

/** Positions in a ritual's data: whether it stays when it is done, and a spell that strikes one of its circle. */
const Data = Object.freeze({ Stays: 3, Sacrifice: 4 });
/** Several rows have this where they mean no spell. */
const NO_SACRIFICE = 1;

const circle = defineState("circle", { initial: { members: /** @type {Player[]} */ ([]) } });
const attendance = defineState("ritual", { initial: { ritual: /** @type {GameObject | null} */ (null) } });

/** @param {Player} player @param {GameObject} ritual */
function join(player, ritual) {
  attendance(player).ritual = ritual;
  circle(ritual).members = [...circle(ritual).members, player];
  player.setGuid(Field.channelTarget, ritual);
  watchMovement(player, "ritual", true);
}

/** @param {Player} player */
function leave(player) {
  const { ritual } = attendance(player);
  if (!ritual) return;
  attendance(player).ritual = null;
  watchMovement(player, "ritual", false);
  endChannel(player);
  player.set(Field.channelSpell, 0);
  player.setGuid(Field.channelTarget, null);
  circle(ritual).members = circle(ritual).members.filter((member) => member !== player);
  if (ownerOf(ritual) === player) spendObject(ritual);
}

/** @param {GameObject} ritual */
function complete(ritual) {
  const { spell: id, data } = objectTemplate(ritual);
  const { members } = circle(ritual);
  const spell = content.spell(id);
  members.forEach(leave);
  if (spell) castSpell(members[0], spell, { object: ritual, origin: ritual.position, triggered: true });
  if (data[Data.Sacrifice] > NO_SACRIFICE) castFromObject(ritual, data[Data.Sacrifice], pick(members));
  if (!data[Data.Stays]) spendObject(ritual);
}

objectAppearing.add(GameObjectType.Ritual, ({ self }) => {
  const owner = ownerOf(self);
  if (isPlayer(owner)) join(owner, self);
});

objectUsed.add(GameObjectType.Ritual, ({ self, player }) => {
  const { slots, partyOnly, channelSpell } = objectTemplate(self);
  const [leader] = circle(self).members;
  if (attendance(player).ritual || isCasting(player) || (leader && partyOnly && !inSameParty(leader, player))) return;
  join(player, self);
  player.set(Field.channelSpell, content.spell(channelSpell)?.clientSpell ?? leader?.get(Field.channelSpell) ?? 0);
  if (circle(self).members.length >= slots) complete(self);
});

events.playerMoved.add(({ player }) => leave(player));
castBegan.add("player", ({ cast: { caster } }) => isPlayer(caster) && leave(caster));
channelEnded.add(({ self }) => isPlayer(self) && leave(self));
died.add("player", ({ unit }) => isPlayer(unit) && leave(unit));
departing.add("player", ({ entity }) => isPlayer(entity) && leave(entity));
departing.add("gameObject", ({ entity }) => {
  if (entity.get(Field.gameObjectType) === GameObjectType.Ritual) circle(entity).members.forEach(leave);
});
