/** @import { Selection } from "../targeting.js" */
import { home } from "../../character/home.js";
import { isPlayer } from "../../units/kinds.js";
import { SpellTarget, targetType } from "../targeting.js";

/** @param {Selection} selection */
function centerOnCaster(selection) {
  selection.center = selection.cast.caster;
}

targetType(SpellTarget.SourceAtCaster, {}, centerOnCaster);
targetType(SpellTarget.DestinationAtCaster, {}, centerOnCaster);

targetType(SpellTarget.DestinationAtEnemy, { aim: "enemy" }, (selection) => {
  selection.center = selection.cast.target ?? selection.center;
});

targetType(SpellTarget.Home, {}, ({ cast }) => {
  cast.destination = isPlayer(cast.caster) ? { ...home(cast.caster).place } : null;
});
