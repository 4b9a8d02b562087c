package mangos

import (
	"strings"
	"time"

	"realmsmith/content"
)

var kindCalendarEvent = content.KindOf[content.CalendarEvent]()

func (im *importer) calendar() {
	im.scan("game_event", func(r *record) {
		r.put(&content.CalendarEvent{
			ID: r.id("entry"), Name: r.text("description"), Start: r.moment("start_time"), End: r.moment("end_time"),
			Minutes: r.uint("length"), EveryMinutes: r.uint("occurence"), Holiday: r.uint("holiday"),
		})
		if event := find[content.CalendarEvent](im.rows, r.id("entry")); event != nil && r.ifAny("disabled")|r.ifAny("hardcoded") != 0 {
			event.Start, event.End = "", ""
		}
	})
	im.scanOwn("game_event_time", func(r *record) {
		event := parent[content.CalendarEvent](&r.verdict, r.id("entry"))
		if start, end := r.moment("start_time"), r.moment("end_time"); r.ok() {
			event.Start, event.End = start, end
		}
	})
}

// moment reads a date and time as UTC. MySQL's date of zeros, which a driver may turn into the year 1, is "".
func (r *record) moment(column string) string {
	text := strings.Replace(strings.TrimSpace(r.text(column)), "T", " ", 1)
	if text == "" || strings.HasPrefix(text, "000") {
		return ""
	}
	moment, err := time.Parse(time.DateTime, text[:min(len(text), len(time.DateTime))])
	if err != nil {
		r.skip(column + " is not a date and time")
	}
	return moment.Format(time.RFC3339)
}

// spawnEvent holds back a spawn whose event is missing, which would otherwise be there all year.
func spawnEvent(r *record, s *content.Spawn) {
	event := r.int("event")
	switch id := r.existing(kindCalendarEvent, unsigned(event)); {
	case !r.ok():
		s.Dormant = s.Dormant || event > 0
	case event > 0:
		s.Event = id
	default:
		s.AwayDuring = id
	}
}

func (im *importer) calendarDetails() {
	im.scan("game_event_creature_data", func(r *record) {
		change := content.SpawnChange{
			Spawn: r.ref("guid", content.KindSpawn), Creature: r.id("entry_id"), Display: r.id("modelid"),
			StartSpell: r.id("spell_start"), EndSpell: r.id("spell_end"),
		}
		if r.flag("equipment_id") {
			change.Equipment = []content.Equipment{im.equipment[r.id("equipment_id")]}
		}
		add(&r.verdict, &parent[content.CalendarEvent](&r.verdict, r.id("event")).Changes, change)
	})
	im.scan("game_event_mail", func(r *record) {
		add(&r.verdict, &parent[content.CalendarEvent](&r.verdict, unsigned(r.int("event"))).Letters, content.EventLetter{
			Letter: r.ref("mailtemplateid", content.KindOf[content.Letter]()), Sender: r.ref("senderentry", content.KindCreature),
			Races: r.uint("racemask"), Quest: r.optional(content.KindQuest, r.id("quest")), AtEnd: r.int("event") < 0,
		})
	})
}
