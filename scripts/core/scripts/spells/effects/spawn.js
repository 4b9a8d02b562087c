import { Field, SpellEffect, UnitFlags } from "realmsmith/protocol";
import { effects } from "../hooks.js";

effects.add(SpellEffect.Spawn, ({ target }) => target.setFlag(Field.unitFlags, UnitFlags.Spawning, false));
