import { AuraType } from "realmsmith/protocol";
import { auraEnds, auraStarts } from "../../spells/aura-hooks.js";
import { isCreature, isPlayer } from "../../units/kinds.js";
import { masterOf } from "../../units/masters.js";
import { endPossession, possess } from "../possession.js";

auraStarts.add(AuraType.ModPossessPet, ({ self, aura }) => {
  const master = masterOf(self);
  if (isCreature(self) && isPlayer(master) && master === aura.caster) possess(master, self);
});

auraEnds.add(AuraType.ModPossessPet, ({ self }) => {
  const master = masterOf(self);
  if (isPlayer(master) && master.steered === self) endPossession(master);
});
