package content

// Script is a sequence of commands that is written as data. Whatever starts it gives it a source and a target.
type Script struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	// In the order of their delays.
	Steps []ScriptStep `json:"steps" is:"required"`
}

// ScriptStep is one command of a script. Each command uses only the fields that name it.
type ScriptStep struct {
	// The actor carries it out. questEvent, killCredit, giveItem, teleport, fly and sendLetter are for the
	// target if that is a player, and else for the actor; despawn likewise is for a creature. questEvent fails
	// the quest if the other of the two is dead or beyond the radius. stop ends the script.
	Command string `json:"command" oneof:"speak,emote,sound,cast,removeAura,attack,summon,despawn,respawn,moveTo,jumpTo,moveNear,turn,faceTarget,setMovement,setRun,setFlying,pauseWaypoints,keepAwake,setFaction,morph,mount,transform,equip,setStandState,setField,changeFlags,sendSignal,questEvent,killCredit,giveItem,teleport,fly,sendLetter,showObject,hideObject,openDoor,closeDoor,useObject,resetObject,runScript,stop" is:"required"`
	// From the start of the script.
	Delay uint32 `json:"delay"`
	// Who carries it out.
	Actor string `json:"actor" oneof:"source,target,buddy" default:"source"`
	// Whom it is aimed at.
	Target string `json:"target" oneof:"source,target,buddy" default:"target"`
	// A third party. If one is named and not found, the step is passed over.
	Buddy Buddy `json:"buddy"`
	// The step is passed over unless this holds.
	Condition ID `json:"condition" ref:"condition"`

	// speak: one at random.
	Lines []SpokenLine `json:"lines"`
	// emote: one at random.
	Emotes []uint32 `json:"emotes"`
	// sound.
	Sound uint32 `json:"sound"`
	// sound: who hears it.
	Audience string `json:"audience" oneof:"near,player,zone,map" default:"near"`
	// sound: a positional one fades with the distance from the actor.
	Playback string `json:"playback" oneof:"plain,positional,music" default:"plain"`
	// cast: one at random. removeAura: all.
	Spells []ID `json:"spells" ref:"spell"`
	// cast: instant and free.
	Triggered bool `json:"triggered"`
	// summon, transform. killCredit: by default the actor or target. morph, mount: take its display.
	// sendLetter: the sender, by default the actor.
	Creature ID `json:"creature" ref:"creature"`
	// morph, mount. With no creature either, they are undone.
	Display ID `json:"display" display:"creature"`
	// showObject, hideObject, openDoor, closeDoor: the game object, by default the actor.
	Spawn ID `json:"spawn" ref:"spawn"`
	// teleport.
	Map ID `json:"map" ref:"map"`
	// moveTo, jumpTo, teleport. summon: all 0 is beside the actor.
	Position Position `json:"position"`
	// turn, and the commands with a position. moveNear: the side of the target; 0 is any.
	Orientation float32 `json:"orientation"`
	// moveTo: yards a second; 0 is its own pace.
	Speed float32 `json:"speed"`
	// moveNear: how far from the target; 0 is up against it.
	Distance FloatRange `json:"distance"`
	// moveNear: the orientation is from the way that the actor faces. setMovement: it wanders about
	// where it stands, and not its home.
	Relative bool `json:"relative"`
	// setMovement.
	Movement string `json:"movement" oneof:"idle,wander,waypoints" default:"idle"`
	// sendSignal. questEvent: 0 is any distance. setMovement: how far it wanders; 0 is as usual.
	Radius float32 `json:"radius"`
	// summon: how long it stays out of combat; 0 is until it dies. despawn, sendLetter: the delay.
	// The object commands: how long until it is as before.
	Duration uint32 `json:"duration"`
	// setRun, setFlying, pauseWaypoints, keepAwake. summon: it runs.
	On bool `json:"on"`
	// setFaction; 0 restores its own.
	Faction ID `json:"faction" ref:"faction_template"`
	// setFaction: when its own comes back.
	Until string `json:"until" oneof:"ever,respawn,fightEnds,home" default:"ever"`
	// equip: what it holds; none restores its own.
	Equipment []Equipment `json:"equipment" max:"1"`
	// changeFlags. setFaction: the unit flags that it loses while the faction lasts.
	Flags FlagChange `json:"flags"`
	// setField: the update field.
	Slot uint32 `json:"slot"`
	// setField, setStandState: the value. sendSignal: the signal. giveItem: how many. stop: what is
	// added to the actor's wait at its waypoint.
	Amount int32 `json:"amount"`
	// questEvent. stop: the quest that the player's party fails.
	Quest ID `json:"quest" ref:"quest"`
	// killCredit: for the player's whole party.
	Party bool `json:"party"`
	// giveItem.
	Item ID `json:"item" ref:"item"`
	// fly.
	Path ID `json:"path" ref:"flight_path"`
	// sendLetter.
	Letter ID `json:"letter" ref:"letter"`
	// runScript: at most one of these, from the actor to the target.
	Scripts []ScriptChoice `json:"scripts"`
}

// ScriptChoice is a script that may be started. If a list's chances add up to less than 100, none may be.
type ScriptChoice struct {
	Script ID      `json:"script" ref:"script" is:"required"`
	Chance float32 `json:"chance" default:"100" max:"100"`
}

// Buddy finds a third party for a step: a spawn, or the nearest of a kind to the source or, if that is a player, the target.
type Buddy struct {
	Creature   ID      `json:"creature" ref:"creature"`
	Radius     float32 `json:"radius" default:"50"`
	GameObject ID      `json:"gameObject" ref:"game_object"`
	Spawn      ID      `json:"spawn" ref:"spawn"`
	// It may be dead or despawned.
	Dead bool `json:"dead"`
}

// FlagChange sets and clears some of an actor's flags.
type FlagChange struct {
	Of     string `json:"of" oneof:"npc,unit,gameObject" default:"npc"`
	Add    uint32 `json:"add"`
	Remove uint32 `json:"remove"`
	Toggle uint32 `json:"toggle"`
}

// Binding records that the imported database leaves something's behaviour to its own server's code.
type Binding struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	// What that server calls the code.
	Name    string `json:"name" is:"required"`
	Subject string `json:"subject" oneof:"creature,gameObject,item,areaTrigger,spell,aura,event,map,battleground,zone,instance" is:"required"`
	// The subject's number, which may have no row.
	Number uint32 `json:"number"`
}
