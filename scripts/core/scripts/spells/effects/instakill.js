import { SpellEffect } from "realmsmith/protocol";
import { die } from "../../units/life.js";
import { effects } from "../hooks.js";

effects.add(SpellEffect.Instakill, ({ self, target, spell }) => {
  target.broadcast("SMSG_SPELLINSTAKILLLOG", { target, spell: spell.clientSpell });
  die(target, self);
});
