// Where things are within the update fields that pack several values.

/** The bytes of Field.identity. */
export const Identity = Object.freeze({ Race: 0, Class: 1, Gender: 2, PowerType: 3 });
/** The bytes of Field.posture. */
export const Posture = Object.freeze({ StandState: 0, Loyalty: 1, Form: 2, Visibility: 3 });
/** The flags in Posture.Visibility. */
export const Visibility = Object.freeze({ Ghost: 1 });
/** The bytes of Field.sheath. */
export const Sheath = Object.freeze({ State: 0, Flags: 1 });
/** The bytes of Field.looks. */
export const Looks = Object.freeze({ Skin: 0, Face: 1, HairStyle: 2, HairColor: 3 });
/** The bytes of Field.details. */
export const Details = Object.freeze({ FacialHair: 0, RestState: 3 });
/** The bytes of Field.controls. */
export const Controls = Object.freeze({ Flags: 0, ComboPoints: 1, ActionBars: 2, HighestRank: 3 });
/** The bytes of Field.standing. */
export const Standing = Object.freeze({ HonorRank: 3 });
/** The bits of Entity.layers and Player.seesLayers. */
export const Layer = Object.freeze({ None: 0, Living: 1, Spirit: 2 });
