// Spells that work only in some zones or parts of them.
import { CastFailure } from "realmsmith/protocol";
import { meets } from "../../conditions/check.js";
import { isPlayer } from "../../units/kinds.js";
import { castCheck, castsWhere } from "../hooks.js";

const LOCAL = castsWhere(({ spell, triggered }) => !triggered && spell.areas.length > 0);

castCheck(({ caster, spell }) => {
  if (!isPlayer(caster)) return null;
  const here = [0, caster.zone, caster.world.areaAt(caster)];
  const fits = spell.areas.some(({ area, condition }) => here.includes(area) && meets(caster, condition));
  return fits ? null : CastFailure.RequiresArea;
}, LOCAL);
