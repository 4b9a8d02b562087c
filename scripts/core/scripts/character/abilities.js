import { defineState } from "realmsmith/host";

/** What a character's passive spells let it do. They are applied afresh whenever it enters a world. */
export const abilities = defineState("abilities", {
  initial: {
    parry: false,
    block: false,
    dualWield: false,
    /** By item class, a mask of the subclasses that it can use. */
    proficiencies: /** @type {Record<number, number>} */ ({}),
    languages: /** @type {number[]} */ ([]),
  },
});
