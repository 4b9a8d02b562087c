import { SpellEffect } from "realmsmith/protocol";
import { effects } from "../../spells/hooks.js";
import { dismissPet } from "./summon-pet.js";

effects.add(SpellEffect.DismissPet, ({ self }) => dismissPet(self));
