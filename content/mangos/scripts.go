package mangos

import (
	"cmp"
	"slices"

	"realmsmith/content"
)

// The database numbers the scripts of each type from 1. Its type n has our stretch n+1.
const (
	questStartScripts stretch = iota + 1
	questEndScripts
	gossipScripts
	waypointScripts
	deathScripts
	spellScripts
	spawnScripts
	gameObjectScripts
	eventScripts
	creatureSpellScripts
	// relayScripts are started by other scripts, and aiScripts by EventAI.
	relayScripts
	aiScripts
)

// scriptForm is how a dialect keeps its scripts.
type scriptForm struct {
	// tables are those that hold one type of script each.
	tables   []scriptTable
	commands map[uint32]scriptCommand
	// delayUnit is in milliseconds.
	delayUnit float64
	// parties works out who acts on whom.
	parties func(s *stepDraft, flags uint32)
}

type scriptTable struct {
	name string
	stretch
}

var bindingSubjects = map[uint32]string{
	0: "creature", 1: "gameObject", 2: "item", 3: "areaTrigger", 4: "spell", 5: "aura", 6: "event", 7: "map",
	8: "battleground", 9: "zone", 10: "instance",
}

func (im *importer) scripts() {
	im.scan("db_scripts", func(r *record) {
		r.refuseIf(r.uint("script_type") >= uint32(creatureSpellScripts), "unknown script type "+r.text("script_type"))
		im.addStep(r, stretch(r.uint("script_type")+1))
	})
	for _, table := range im.dialect.scripts.tables {
		im.scan(table.name, func(r *record) { im.addStep(r, table.stretch) })
	}
	for _, script := range all[content.Script](im.rows) {
		slices.SortStableFunc(script.Steps, func(a, b content.ScriptStep) int { return cmp.Compare(a.Delay, b.Delay) })
	}
	im.attachScripts()
	im.scan("script_binding", func(r *record) { r.bind(word(&r.verdict, "type", bindingSubjects, r.uint("type")), r.uint("bind")) })
	for _, onlyBindings := range []string{"scripted_areatrigger", "scripted_event_id"} {
		im.scanOwn(onlyBindings, func(*record) {})
	}
}

func (r *record) bind(subject string, number uint32) {
	id := content.ID(len(r.rows[content.KindOf[content.Binding]()]) + 1)
	r.put(&content.Binding{ID: id, Name: r.text("scriptname"), Subject: subject, Number: number})
}

func (im *importer) addStep(r *record, of stretch) {
	step := im.scriptStep(r)
	add(&r.verdict, &ensure(&r.verdict, &content.Script{ID: of.id(r.id("id"))}).Steps, step)
}

func (im *importer) script(of stretch, id content.ID) content.ID {
	return present[content.Script](im.rows, of.id(id))
}

// attachScripts links the scripts that no column names, since they share the number of what starts them.
func (im *importer) attachScripts() {
	for _, creature := range all[content.Creature](im.rows) {
		creature.DeathScript = im.script(deathScripts, creature.ID)
	}
	for _, object := range all[content.GameObject](im.rows) {
		object.Script, object.EventScript = im.script(gameObjectScripts, object.ID), im.script(eventScripts, objectEvent(object))
	}
	for _, spawn := range all[content.Spawn](im.rows) {
		if spawn.GameObject != 0 {
			spawn.Script = im.script(spawnScripts, spawn.ID-gameObjectSpawnOffset)
		}
	}
	for _, spell := range all[content.Spell](im.rows) {
		im.attachSpellScripts(spell)
	}
}

func (im *importer) attachSpellScripts(spell *content.Spell) {
	const dummy, sendEvent, triggerSpell, scriptEffect = 3, 61, 64, 77
	for i, effect := range spell.Effects {
		if effect.Type == sendEvent {
			spell.Effects[i].Script = im.script(eventScripts, content.ID(effect.Misc))
		}
	}
	// Only one effect starts the spell's own script.
	for _, starter := range []uint32{scriptEffect, dummy, triggerSpell} {
		if i := slices.IndexFunc(spell.Effects, func(e content.SpellEffect) bool { return e.Type == starter }); i >= 0 {
			spell.Effects[i].Script = im.script(spellScripts, spell.ID)
			return
		}
	}
}

// spoken resolves the texts of a script or a waypoint.
func (im *importer) spoken(texts []content.ID) (lines []content.SpokenLine) {
	for _, id := range texts {
		if line, known := im.lines[id]; known {
			lines = append(lines, line)
		} else {
			im.report.clear("lines")
		}
	}
	return lines
}

// The bits of a step's data_flags.
const (
	buddyIsTarget = 1 << iota
	reversed
	targetsSelf
	variant // Each command gives this its own meaning.
	buddyByGUID
	_ // The buddy is a pet, which our search finds anyway.
	buddyMayBeDead
	buddyIsObject = 0x400
)

// stepDraft is a step whose row is being read.
type stepDraft struct {
	content.ScriptStep
	*record
	im *importer
	// first and second are the command's main parameters.
	first   content.ID
	second  uint32
	variant bool
}

func (im *importer) newStep(r *record) *stepDraft {
	return &stepDraft{withDefaults[content.ScriptStep](), r, im, r.id("datalong"), r.uint("datalong2"), r.uint("data_flags")&variant != 0}
}

func (im *importer) scriptStep(r *record) content.ScriptStep {
	s, form := im.newStep(r), im.dialect.scripts
	command, known := form.commands[r.uint("command")]
	if !known {
		r.skip("unknown command " + r.text("command"))
		return s.ScriptStep
	}
	s.Command, s.Delay = command.name, uint32(r.duration("delay", form.delayUnit))
	form.parties(s, r.uint("data_flags"))
	if command.read != nil {
		command.read(s)
	}
	if own := r.optional(kindCondition, content.ID(r.ifAny("condition_id"))); own != 0 && s.Condition != 0 {
		s.Condition = r.imply(condition{Test: "all", Of: ids{own, s.Condition}})
	} else if own != 0 {
		s.Condition = own
	}
	return s.ScriptStep
}

// objectCommands are those whose buddy is a game object.
var objectCommands = []string{"showObject", "hideObject", "openDoor", "closeDoor", "useObject", "resetObject", "changeLock"}

func (s *stepDraft) castParties(flags uint32) {
	if s.flag("buddy_entry") || flags&buddyByGUID != 0 && s.flag("search_radius") {
		s.findBuddy(flags)
		if flags&buddyIsTarget != 0 {
			s.Target = "buddy"
		} else {
			s.Actor = "buddy"
		}
	}
	if flags&reversed != 0 {
		s.Actor, s.Target = s.Target, s.Actor
	}
	if flags&targetsSelf != 0 {
		s.Target = s.Actor
	}
}

func (s *stepDraft) findBuddy(flags uint32) {
	s.Buddy.Dead = flags&buddyMayBeDead != 0
	switch isObject, byGUID := slices.Contains(objectCommands, s.Command) || flags&buddyIsObject != 0, flags&buddyByGUID != 0; {
	case byGUID && isObject:
		s.Buddy.Spawn = s.existing(content.KindSpawn, gameObjectSpawnOffset+s.id("search_radius"))
	case byGUID:
		s.Buddy.Spawn = s.ref("search_radius", content.KindSpawn)
	case isObject:
		s.Buddy.GameObject, s.Buddy.Radius = s.ref("buddy_entry", content.KindGameObject), s.float("search_radius")
	default:
		s.Buddy.Creature, s.Buddy.Radius = s.ref("buddy_entry", content.KindCreature), s.float("search_radius")
	}
}
