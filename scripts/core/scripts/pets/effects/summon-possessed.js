// An eye that its summoner steers for as long as the channel lasts.
import { AuraType, CastFailure, SpellEffect } from "realmsmith/protocol";
import { channelEnded } from "../../spells/channels.js";
import { castCheck, dummyMeaning, withEffect } from "../../spells/hooks.js";
import { isPlayer } from "../../units/kinds.js";
import { releaseCharmed } from "../charm.js";
import { duty, minionsAs, summonMinion } from "../minions.js";
import { possess } from "../possession.js";
import { applyPassives } from "../repertoire.js";
import { limitStay, summonEffect } from "../summoning.js";

summonEffect(SpellEffect.SummonPossessed, (event) => {
  const { self, spell, effect, impact } = event;
  if (!isPlayer(self)) return;
  const eye = summonMinion(self, effect.misc, impact.place ?? self, { role: "charmed", spell, level: self.level });
  applyPassives(eye);
  limitStay(eye, event);
  possess(self, eye);
});

castCheck(
  ({ caster }) => (minionsAs(caster, "charmed").length > 0 ? CastFailure.AlreadyHaveCharm : null),
  withEffect(SpellEffect.SummonPossessed),
);

channelEnded.add(({ self }) => {
  const eye = isPlayer(self) && self.steered;
  if (eye && duty(eye).role === "charmed") releaseCharmed(eye);
});

// The dummy aura of a spell that possesses stands for the channel: cancelling it ends that.
dummyMeaning(
  (spell, effect) =>
    effect.aura === AuraType.Dummy &&
    spell.effects.some(
      ({ type, aura }) =>
        type === SpellEffect.SummonPossessed || aura === AuraType.ModPossess || aura === AuraType.ModPossessPet,
    ),
);
