package script

// unstable are the bindings that only the author of a game system needs, and that a release may change: by interface,
// and under "" the module's own. Their typings are tagged, which keeps them out of surface.txt and the designers' reference.
var unstable = map[string][]string{
	"": {
		"behavior", "describeGuild", "events", "extend", "findCharacter", "forgetWorld", "listGuild", "newSerial",
		"onMessage", "onRealmMessage", "reload", "setBan", "settings", "transact",
	},
	"Owner": {"stopTimers"},
	"Entity": {
		"appear", "broadcast", "doze", "get", "getGuid", "layers", "override", "remove", "revealTo", "set", "setFlag",
		"setGuid", "setSlot", "showDetailsTo",
	},
	"Unit":     {"moveAlong", "movementFlags", "resetSenses", "setMovementMode", "setSpeed", "speed"},
	"Creature": {"senseRadius"},
	"Player": {
		"board", "findItem", "listFlags", "moveItem", "partyId", "riding", "sailTo", "seesLayers", "send", "steered",
		"viewpoint", "watchMovement",
	},
	"GameObject": {"carry", "passengers"},
	"Item":       {"get", "getGuid", "set", "setGuid"},
	"World": {
		"createCorpse", "createCreature", "createDynamicObject", "createGameObject", "createPet", "createTransport",
		"isAwake", "strangersNear", "unload",
	},
	"Member":  {"send"},
	"Hook<E>": {"has", "keys", "only", "sources"},
}
