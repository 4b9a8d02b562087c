package mangos

import (
	"cmp"
	"slices"

	"realmsmith/content"
)

var gossipActions = map[uint32]string{
	1: "gossip", 2: "quests", 3: "vendor", 4: "flights", 5: "trainer", 6: "spiritHealer", 7: "spiritGuide", 8: "innkeeper",
	9: "bank", 10: "petition", 11: "tabard", 12: "battleground", 13: "auction", 14: "stable", 15: "repair",
	16: "unlearnTalents", 17: "unlearnPetSkills",
}

func (im *importer) gossip() {
	im.scan("gossip_menu", func(r *record) {
		greeting := content.Greeting{
			Text: r.ref("text_id", content.KindOf[content.NPCText]()), Condition: r.condition(), Script: gossipScripts.id(r.id("script_id")),
		}
		add(&r.verdict, &ensure(&r.verdict, &content.GossipMenu{ID: r.id("entry")}).Greetings, greeting)
	})
	points := scanLookup(im, "points_of_interest", "entry", func(r *record) []content.PointOfInterest {
		return []content.PointOfInterest{{
			Name: r.text("icon_name"), X: r.float("x"), Y: r.float("y"), Icon: r.uint("icon"), Flags: r.uint("flags"), Data: r.uint("data"),
		}}
	})
	options := numberedLists[content.GossipOption]{}
	im.scan("gossip_menu_option", func(r *record) {
		option := gossipOption(r)
		option.Text = im.preferBroadcast(r, "option_broadcast_text", option.Text)
		option.Question = im.preferBroadcast(r, "box_broadcast_text", option.Question)
		if option.Point = points[r.id("action_poi_id")]; option.Point == nil && r.flag("action_poi_id") {
			im.report.clear("gossip_menu.options.point")
		}
		if !r.flag("menu_id") {
			r.skip("the rules have their own default options")
		}
		options.add(&r.verdict, ensure(&r.verdict, &content.GossipMenu{ID: r.id("menu_id")}).ID, r.uint("id"), option)
	})
	for _, menu := range all[content.GossipMenu](im.rows) {
		menu.Options = options.list(menu.ID)
		// Of the greetings that fit, the database shows the one whose condition has the highest number.
		slices.SortStableFunc(menu.Greetings, func(a, b content.Greeting) int { return cmp.Compare(b.Condition, a.Condition) })
	}
}

func gossipOption(r *record) content.GossipOption {
	next := r.int("action_menu_id")
	return content.GossipOption{
		Text: r.text("option_text"), Action: word(&r.verdict, "option", gossipActions, r.uint("option_id")),
		Icon: r.uint("option_icon"), NPCFlags: r.uint("npc_option_npcflag"), Condition: r.condition(),
		Menu: content.ID(max(next, 0)), Closes: next < 0, Script: gossipScripts.id(r.id("action_script_id")),
		Cost: r.uint("box_money"), Coded: r.flag("box_coded"), Question: r.text("box_text"),
	}
}

// plainGreeting returns the text that a menu shows to everybody, or 0.
func (im *importer) plainGreeting(id content.ID) content.ID {
	if menu := find[content.GossipMenu](im.rows, id); menu != nil {
		if i := slices.IndexFunc(menu.Greetings, func(g content.Greeting) bool { return g.Condition == 0 }); i >= 0 {
			return menu.Greetings[i].Text
		}
	}
	return 0
}
