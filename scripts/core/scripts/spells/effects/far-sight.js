// Seeing from another place, or through another's eyes, for as long as a channel lasts.
/** @import { Entity, Unit } from "realmsmith/host" */
import { AuraType, Field, SpellEffect } from "realmsmith/protocol";
import { isPlayer } from "../../units/kinds.js";
import { removeEntity } from "../../units/removal.js";
import { auraEnds, auraStarts, casterOf } from "../aura-hooks.js";
import { channel, channelEnded } from "../channels.js";
import { effects } from "../hooks.js";
import { worksAtPlace } from "../targeting.js";
import { createGroundObject } from "./ground.js";

const FAR_SIGHT_FOCUS = 2;

/** @param {Unit | null} unit @param {Entity | null} viewpoint */
export function lookFrom(unit, viewpoint) {
  if (!isPlayer(unit)) return;
  unit.viewpoint = viewpoint;
  unit.setGuid(Field.farSight, viewpoint);
}

worksAtPlace(SpellEffect.AddFarSight);

effects.add(SpellEffect.AddFarSight, ({ self, spell, impact }) => {
  const { current } = channel(self);
  if (!current) return;
  current.ground = createGroundObject(self, spell, impact.place ?? self, 0, FAR_SIGHT_FOCUS);
  lookFrom(self, current.ground);
});

channelEnded.add(({ self, channel: { ground } }) => {
  if (!ground || self.kind !== "player" || self.getGuid(Field.farSight) !== ground.guid) return;
  lookFrom(self, null);
  if (ground.exists) removeEntity(ground);
});

auraStarts.add(AuraType.BindSight, ({ self, aura }) => {
  if (casterOf(aura) !== self) lookFrom(casterOf(aura), self);
});
auraEnds.add(AuraType.BindSight, ({ aura }) => lookFrom(casterOf(aura), null));
