package mangos

import (
	"cmp"

	"realmsmith/content"
)

// broadcastTexts reads the one table in which CMaNGOS and VMaNGOS keep what creatures say, and the greetings made of it.
func (im *importer) broadcastTexts() {
	greetings := map[content.ID]content.NPCTextOption{}
	im.scanOwn("broadcast_text", func(r *record) {
		text := content.NPCTextOption{
			Text: r.text("male_text"), FemaleText: r.text("female_text"), Language: r.uint("language_id"),
			Emotes: slots(3, func(n int) (content.DelayedEmote, bool) {
				emote := content.DelayedEmote{Emote: r.uint(nth("emote_id#", n)), Delay: r.uint(nth("emote_delay#", n))}
				return emote, emote.Emote != 0
			}),
		}
		line := content.SpokenLine{
			Text: cmp.Or(text.Text, text.FemaleText), Style: word(&r.verdict, "type", speechStyles, r.uint("chat_type")),
			Language: text.Language, Sound: r.uint("sound_id"), Emote: r.uint("emote_id1"),
		}
		if id := r.id("entry"); r.ok() {
			greetings[id], im.lines[id] = text, line
		}
	})
	im.scanOwn("npc_text_broadcast_text", func(r *record) {
		options := slots(8, func(n int) (content.NPCTextOption, bool) {
			id := r.id(nth("broadcasttextid#", n-1))
			option, known := greetings[id]
			if option.Weight = r.float(nth("prob#", n-1)); id != 0 && !known {
				im.report.clear("npc_text.options")
			}
			return option, known
		})
		if text := ensure(&r.verdict, &content.NPCText{ID: r.id("id")}); options != nil {
			set(&r.verdict, &text.Options, options)
		}
	})
}

// preferBroadcast returns the broadcast text that a column names, if there is one, and else a row's own.
func (im *importer) preferBroadcast(r *record, column, own string) string {
	return cmp.Or(im.lines[content.ID(r.ifAny(column))].Text, own)
}
