package content

// AIRule runs some actions when an event happens to a creature. Each event uses only the fields that name it.
type AIRule struct {
	Event   string     `json:"event" oneof:"combatTimer,idleTimer,timer,aggro,kill,death,evade,reachedHome,spawned,health,mana,energy,victimHealth,victimMana,victimInRange,victimCasting,hitBySpell,sees,hasAura,lacksAura,victimHasAura,victimLacksAura,friendInjured,friendControlled,friendLacksAura,summoned,summonDied,summonDespawned,emotedAt,signal,questAccepted,questRewarded,reachedPoint" is:"required"`
	Actions []AIAction `json:"actions" is:"required"`
	Chance  uint32     `json:"chance" default:"100" max:"100"`
	// Runs one of the actions at random, not all.
	PickOne bool `json:"pickOne"`
	// Bit n switches the rule off in phase n. A creature starts in phase 0.
	SkipPhases uint32 `json:"skipPhases"`
	// Otherwise it runs once in a fight, or once between fights.
	Repeats bool `json:"repeats"`
	// The delay before it can run again.
	Repeat Range `json:"repeat"`
	// The timers: the delay before the first time.
	First Range `json:"first"`
	// health, mana, energy, victimHealth, victimMana: the span within which it runs.
	Percent Range `json:"percent"`
	// victimInRange: the span within which it runs.
	Distance Range `json:"distance"`
	// sees, reachedPoint and the friend events: how far it looks.
	Radius float32 `json:"radius"`
	// sees: it reacts to those who are not hostile, in place of those who are.
	Friendly bool `json:"friendly"`
	// friendInjured: the points of health that the friend lacks.
	MissingHealth uint32 `json:"missingHealth"`
	// hitBySpell, where 0 is any, and the aura events.
	Spell ID `json:"spell" ref:"spell"`
	// hitBySpell: bit n allows school n; 0 allows all.
	Schools uint32 `json:"schools"`
	// The aura events: how many stacks count as having it.
	Stacks uint32 `json:"stacks"`
	// The summon events and signal: the other creature; 0 is any.
	Creature ID `json:"creature" ref:"creature"`
	// emotedAt: the text emote.
	Emote uint32 `json:"emote"`
	// signal: which one.
	Signal uint32 `json:"signal"`
	// The quest events.
	Quest ID `json:"quest" ref:"quest"`
	// spawned: only on these maps, if any.
	Maps []ID `json:"maps"`
	// spawned: only in this zone or area, if not 0.
	Zone ID `json:"zone"`
	// reachedPoint.
	Position Position `json:"position"`
	// It runs only if this holds of the player who caused the event.
	Condition ID `json:"condition" ref:"condition"`
}

// AIAction is one thing that a rule does. Each type uses only the fields that name it.
type AIAction struct {
	Type string `json:"type" oneof:"speak,sound,emote,cast,removeAura,summon,setPhase,shiftPhase,autoAttack,combatMovement,keepDistance,setMovement,flee,evade,callForHelp,pullZone,scaleThreat,scaleAllThreat,setFaction,morph,mount,transform,setSheath,setStandState,setField,addFlags,removeFlags,setHealthFloor,die,despawn,questEvent,partyQuestEvent,killCredit,castCredit,castCreditAll,setInstanceValue,setInstanceUnit,sendSignal,autoSignals,runScript" is:"required"`
	// The invoker is whoever caused the event, and the sender whoever sent the signal. A summoned
	// creature attacks its target, unless that is self.
	Target string `json:"target" oneof:"self,victim,secondThreat,lastThreat,random,randomNotVictim,invoker,invokerOwner,randomPlayer,randomPlayerNotVictim,sender" default:"self"`
	// cast, removeAura, castCredit, castCreditAll.
	Spell ID `json:"spell" ref:"spell"`
	// cast.
	Options CastOptions `json:"options"`
	// speak: one at random.
	Lines []SpokenLine `json:"lines"`
	// speak.
	Chance uint32 `json:"chance" default:"100" max:"100"`
	// sound, emote, setPhase: one at random; one below 0 does nothing.
	Choices []int32 `json:"choices"`
	// shiftPhase: the step. The threat actions: the percentage to add. setHealthFloor: the least
	// health. setSheath, setStandState, setField, setInstanceValue: the value. addFlags, removeFlags:
	// unit flags. sendSignal: the signal. autoSignals: bit n sends signal n by itself.
	Amount int32 `json:"amount"`
	// setHealthFloor: amount is a percentage.
	Percent bool `json:"percent"`
	// autoAttack, combatMovement.
	On bool `json:"on"`
	// combatMovement: melee swings start and stop with it.
	Melee bool `json:"melee"`
	// callForHelp, sendSignal, keepDistance, and setMovement when it wanders.
	Radius float32 `json:"radius"`
	// keepDistance: the side of its victim to stay on.
	Angle float32 `json:"angle"`
	// setMovement.
	Movement string `json:"movement" oneof:"idle,wander,waypoints" default:"idle"`
	// summon, transform and the credit actions. morph, mount: take its display.
	Creature ID `json:"creature" ref:"creature"`
	// morph, mount. With no creature either, they are undone.
	Display ID `json:"display" display:"creature"`
	// setFaction; 0 restores its own.
	Faction ID `json:"faction" ref:"faction_template"`
	// setFaction: when its own comes back.
	Until string `json:"until" oneof:"ever,respawn,fightEnds,home" default:"ever"`
	// The quest actions.
	Quest ID `json:"quest" ref:"quest"`
	// summon: how long it stays out of combat; 0 leaves when its fight ends. despawn: the delay.
	Duration uint32 `json:"duration"`
	// summon: where, on the summoner's map; by default beside it.
	At []Place `json:"at" max:"1"`
	// summon: not if one is alive within 100 yards.
	Unique bool `json:"unique"`
	// setField: the update field. The instance actions: which value.
	Slot uint32 `json:"slot"`
	// runScript: at most one of these, from the creature to the target.
	Scripts []ScriptChoice `json:"scripts"`
}

// SpokenLine is something that a creature says.
type SpokenLine struct {
	// In an emote, %s stands for the speaker.
	Text     string `json:"text" is:"required"`
	Style    string `json:"style" oneof:"say,yell,emote,bossEmote,whisper,bossWhisper,zoneYell" default:"say"`
	Language uint32 `json:"language"`
	Sound    uint32 `json:"sound"`
	Emote    uint32 `json:"emote"`
}
