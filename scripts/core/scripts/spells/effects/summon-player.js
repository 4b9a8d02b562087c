// Invites the party member whom the caster has selected to come to it, from any map.
/** @import { Guid, Place, Topic, Unit } from "realmsmith/host" */
import { defineState, now, onMessage, topic } from "realmsmith/host";
import { CastFailure, Field, SpellEffect } from "realmsmith/protocol";
import { inCombat } from "../../combat/engagement.js";
import { row } from "../../lib/rows.js";
import { MINUTE } from "../../lib/time.js";
import { partyOf } from "../../parties/membership.js";
import { isFlying } from "../../travel/flying.js";
import { isPlayer } from "../../units/kinds.js";
import { isAlive } from "../../units/life.js";
import { effects } from "../hooks.js";
import { worksAtPlace } from "../targeting.js";

/** @typedef {{ summoner: Guid, place: Required<Place>, instance: number, area: number, until: number }} Summons */

const TIME_TO_ANSWER = 2 * MINUTE;

/** @type {Topic<Summons>} */
const summoning = topic("spell.summoning");
const invitation = defineState("summons", { initial: { open: /** @type {Summons | null} */ (null) } });

/** Why a caster cannot summon the one whom it has selected, if it cannot. Nobody is summoned into an instance.
 * @param {Unit} caster */
export function checkSummons(caster) {
  const guid = caster.getGuid(Field.target);
  if (!isPlayer(caster) || !guid || guid === caster.guid) return CastFailure.BadTargets;
  if (!partyOf(caster)?.members.some((member) => member.guid === guid)) return CastFailure.TargetNotInParty;
  const near = caster.world.find(guid);
  if (isPlayer(near)) return inCombat(near) ? CastFailure.TargetAffectingCombat : null;
  return row("map", caster.world.map).type === "world" ? null : CastFailure.TargetNotInInstance;
}

worksAtPlace(SpellEffect.SummonPlayer);

effects.add(SpellEffect.SummonPlayer, ({ self }) => {
  if (!isPlayer(self) || checkSummons(self) !== null) return;
  const { guid: summoner, position: place, zone: area, world } = self;
  const summons = { summoner, place, instance: world.instance, area, until: now() + TIME_TO_ANSWER };
  summoning.toPlayer(self.getGuid(Field.target), summons);
});

summoning.onPlayer(({ player, data }) => {
  invitation(player).open = data;
  player.send("SMSG_SUMMON_REQUEST", { summoner: data.summoner, area: data.area, timeout: TIME_TO_ANSWER });
});

onMessage("CMSG_SUMMON_RESPONSE", ({ player, message }) => {
  const { open } = invitation(player);
  if (open?.summoner !== message.summoner || now() > open.until || !isAlive(player) || inCombat(player)) return;
  if (isFlying(player)) return;
  invitation(player).open = null;
  player.teleport(open.place, open.instance);
});
