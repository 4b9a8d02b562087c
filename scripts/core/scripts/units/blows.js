// What follows from every swing and every hit, in order. Those are so many that each stage has this one handler, which
// calls only the rules that can matter. No module imports it, so it loads after them and leaves their order alone.
/** @import { Creature } from "realmsmith/host" */
import { practiseDefense, practiseWeapon } from "../character/practice.js";
import { stakeClaim } from "../combat/claims.js";
import { hitLanded, hitResolved, isAvoided } from "../combat/damage.js";
import { rollDaze } from "../combat/daze.js";
import { wearByBlow } from "../combat/durability.js";
import { inCombat } from "../combat/engagement.js";
import { resumeExtraAttacks } from "../combat/extra-attacks.js";
import { melee, stopAttack, swinging } from "../combat/melee.js";
import { startle } from "../combat/players.js";
import { rageFromSwing, rageFromWound } from "../combat/rage.js";
import { wakeCreature } from "../combat/regeneration.js";
import { stopShooting } from "../combat/shooting.js";
import { addThreat, rivalWounded, threatOfHit } from "../combat/threat.js";
import { rollWeaponProcs } from "../combat/weapon-procs.js";
import { tellDamaged } from "../creatures/combat-events.js";
import { AuraInterrupt } from "../spells/attributes.js";
import { breakAuras, interruptAuras } from "../spells/aura-interrupts.js";
import { dismount } from "../spells/auras/mount.js";
import { releaseOnSwing } from "../spells/interrupts.js";
import { offerHit } from "../spells/proc-sources.js";
import { pushBack } from "../spells/pushback.js";
import { isPlayer } from "./kinds.js";
import { isAlive } from "./life.js";
import { playerBehind } from "./masters.js";

swinging.add((swing) => {
  const { attacker } = swing;
  interruptAuras(attacker, AuraInterrupt.Attacking);
  if (attacker.kind === "player") {
    stopShooting(attacker);
    dismount(attacker);
  }
  resumeExtraAttacks(attacker);
  if (releaseOnSwing(swing)) swing.cancel();
});

hitLanded.add((hit) => {
  const { kind, attacker, target, amount } = hit;
  const wounded = isPlayer(target) ? target : null;
  const byOther = attacker !== null && attacker !== target;
  if (byOther) {
    const by = amount > 0 ? playerBehind(attacker) : null;
    if (!wounded && amount > 0) stakeClaim(/** @type {Creature} */ (target), by, amount);
    if (wounded && by && by !== wounded)
      rivalWounded.run({ by, victim: wounded, amount: Math.min(amount, wounded.health) });
    addThreat(target, attacker, wounded ? 0 : threatOfHit(hit, attacker));
    if (kind === "swing" && isPlayer(attacker)) rageFromSwing(attacker, hit);
  }
  if (amount === 0) return;
  breakAuras(hit, target);
  if (!wounded) return;
  if (byOther) rageFromWound(wounded, amount);
  if (kind !== "periodic" && attacker !== target) pushBack(wounded);
});

hitResolved.add((hit) => {
  const { kind, attacker, target, amount } = hit;
  const striker = isPlayer(attacker) ? attacker : null;
  const struck = isPlayer(target) ? target : null;
  const alive = isAlive(target);
  if (!alive && attacker && melee(attacker).victim === target) stopAttack(attacker);
  if (alive && !struck && !inCombat(target)) wakeCreature(target);
  if (amount > 0 && kind !== "script") {
    if (struck) wearByBlow(struck);
    if (striker) wearByBlow(striker);
  }
  if (attacker && hit.withWeapon && hit.outcome !== "evade") {
    if (striker) practiseWeapon(striker, hit.hand, target);
    else if (struck) practiseDefense(struck, attacker);
  }
  if (attacker && kind === "swing") {
    if (!striker && amount > 0 && hit.fromBehind) rollDaze(attacker, target);
    if (striker && !isAvoided(hit.outcome)) rollWeaponProcs(striker, target, hit.hand);
  }
  if (struck && alive && kind !== "periodic") startle(struck);
  if (!struck && amount > 0) tellDamaged(/** @type {Creature} */ (target), hit);
  if (kind === "swing" || kind === "periodic") offerHit(hit);
});
