package content_test

import (
	"strings"
	"testing"

	"realmsmith/content"
)

func TestANewcomersMistakeSaysWhatToWrite(t *testing.T) {
	const spawn = "[creature.hag]\nname = 'Hag'\n[spawn.a]\nposition = [1, 2, 3]\ncreature = "
	for data, want := range map[string]string{
		spawn + "'hagg'":                   `did you mean "ogres:hag"?`,
		spawn + "'sheep'":                  `did you mean "starter:sheep"?`,
		spawn + "'startr:sheep'":           `did you mean "starter:sheep"?`,
		spawn + "'dragon'":                 "realmsmith content search creature TEXT",
		spawn + "99":                       "without an import",
		"[creature.a]\nname = Bog Hag":     "straight quotes",
		"[creature.a]\nname: 'Hag'":        "write = between",
		"[creature.starter:sheep]":         "needs quotes",
		"[creature.a]\ncivilian = True":    "lower case",
		"// a hag":                         "begins with #",
		"[creature.a]\nlevl = 1\nnmae = 2": `levl: unknown key; did you mean "level"?` + "\n",
		"[creature.a]\nnmae = 2\nlevl = 1": `nmae: unknown key; did you mean "name"?`,
	} {
		_, err := tryBuild(t, nil, content.NewScratchNumbers(), ogres(data))
		mentions(t, err, want)
	}
}

func TestRowsThatLoadButCannotWorkAreFound(t *testing.T) {
	const (
		guide = "creature.guide = { name = 'Guide', escort_path = [[1, 2, 3]] }\n"
		spell = "[spell.rot]\nclient_spell = 5\n"
	)
	for data, want := range map[string]string{
		"item.a = { name = 'A' }\ncreature.b = { name = 'B', goods = 'a' }":                        `a.toml:2: creature.b.goods: nobody can buy these`,
		"item.a = { name = 'A' }\ncreature.b = { name = 'B', goods = 'a', npc_flags = 'vendor' }":  "",
		"quest.a = { title = 'A', givers = 6 }":                                                    "add enders",
		guide + "quest.a = { title = 'A', givers = 'guide', enders = 6 }":                          "needs_event = true",
		guide + "quest.a = { title = 'A', givers = 'guide', enders = 6, needs_event = true }":      "",
		spell + "effects = [{ type = 'apply_aura', aura = 'stun' }]":                               "give the spell a duration",
		spell + "duration = 9\neffects = [{ type = 'apply_aura', aura = 'periodic_heal' }]":        "give it a period",
		spell + "effects = [{ type = 'school_damage', target_a = 'enemy' }]":                       "give the spell a max_range",
		spell + "melee_range = true\neffects = [{ type = 'school_damage', target_a = 'enemy' }]\n": "",
	} {
		got := strings.Join(findings(t, nil, ogres(data)), "\n")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s\n got %q, want %q", data, got, want)
		}
	}
}
