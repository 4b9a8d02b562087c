// An aura that makes its bearer speak another language, whichever is meant.
import { AuraType } from "realmsmith/protocol";
import { auraModifies } from "../aura-hooks.js";

auraModifies.add(AuraType.ModLanguage, ({ effect, detail: modifiers }) => {
  modifiers.flat.language = effect.misc;
});
