package mangos

import "realmsmith/content"

// randomChoices are the lists that scripts and EventAI draw a text or a relay from.
type randomChoices map[randomList][]content.ScriptChoice

type randomList struct {
	ofRelays bool
	id       content.ID
}

func (im *importer) readRandomChoices() {
	im.randomChoices = randomChoices{}
	im.scanOwn("dbscript_random_templates", func(r *record) {
		list, choice := randomList{r.flag("type"), r.id("id")}, content.ScriptChoice{Script: r.id("target_id"), Chance: poolChance(r)}
		if r.ok() {
			im.randomChoices[list] = append(im.randomChoices[list], choice)
		}
	})
}

func (c randomChoices) texts(list content.ID) (texts []content.ID) {
	for _, choice := range c[randomList{false, list}] {
		texts = append(texts, choice.Script)
	}
	return texts
}

// relays returns the one relay, or else those of a list, in which the ones with no chance share what is left.
func (c randomChoices) relays(one, list content.ID) (scripts []content.ScriptChoice) {
	if one != 0 {
		return []content.ScriptChoice{{Script: relayScripts.id(one), Chance: 100}}
	}
	choices, left, sharing := c[randomList{true, list}], float32(100), float32(0)
	for _, choice := range choices {
		if left -= choice.Chance; choice.Chance == 0 {
			sharing++
		}
	}
	for _, choice := range choices {
		if choice.Script = relayScripts.id(choice.Script); choice.Chance == 0 {
			choice.Chance = max(left, 0) / sharing
		}
		if choice.Script != 0 {
			scripts = append(scripts, choice)
		}
	}
	return scripts
}
