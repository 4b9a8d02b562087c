package content

// Skill is a line in the skill window: a weapon, a language, a trade, a class's school.
type Skill struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name string `json:"name" is:"required"`
	// 6 weapons, 7 class, 8 armour, 9 secondary, 10 languages, 11 professions.
	Category uint32 `json:"category"`
	// Who can have it.
	Learners []SkillLearners `json:"learners"`
}

// SkillLearners are some characters who can have a skill.
type SkillLearners struct {
	// Bit n-1 fits race n.
	Races uint32 `json:"races" names:"raceMask"`
	// Bit n-1 fits class n.
	Classes  uint32 `json:"classes" names:"classMask"`
	MinLevel uint32 `json:"minLevel"`
	// The client's flags: 0x10 is always at its highest, 0x400 has no ranks.
	Flags uint32 `json:"flags"`
}

// Ability files a spell under a skill.
type Ability struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Skill ID `json:"skill" ref:"skill" is:"required"`
	Spell ID `json:"spell" ref:"spell" is:"required"`
	// Bit n-1 fits race n; 0 fits all.
	Races uint32 `json:"races" names:"raceMask"`
	// Bit n-1 fits class n; 0 fits all.
	Classes           uint32 `json:"classes" names:"classMask"`
	RequiredSkillRank uint32 `json:"requiredSkillRank"`
	// The next rank, if that takes its place in the spell book.
	ReplacedBy ID `json:"replacedBy" ref:"spell"`
	// 1 comes with the profession, 2 with the race or class; 0 is learned apart.
	Learning uint32 `json:"learning"`
	// The rank from which using it raises the skill less often.
	YellowRank uint32 `json:"yellowRank"`
	// The rank from which it no longer does.
	GrayRank uint32 `json:"grayRank"`
	// What it costs a pet.
	TrainingPoints uint32 `json:"trainingPoints"`
}

// Talent is a place in a talent tree.
type Talent struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Tab ID `json:"tab" ref:"talent_tab" is:"required"`
	// From 0; each needs five more points in the tab.
	Tier           uint32 `json:"tier"`
	Column         uint32 `json:"column"`
	Ranks          []ID   `json:"ranks" ref:"spell" max:"5" is:"required"`
	RequiredTalent ID     `json:"requiredTalent" ref:"talent"`
	// How many points that talent must have.
	RequiredTalentRank uint32 `json:"requiredTalentRank"`
	RequiredSpell      ID     `json:"requiredSpell" ref:"spell"`
}

// TalentTab is one of a class's talent trees.
type TalentTab struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name  string `json:"name" is:"required"`
	Class ID     `json:"class" ref:"class" is:"required"`
	Order uint32 `json:"order"`
}

// Form is a stance or a shape.
type Form struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name string `json:"name"`
	// The client's flags: 1 is a stance, in which ordinary spells can be cast.
	Flags uint32 `json:"flags"`
	// What it counts as, if above 0.
	CreatureType int32 `json:"creatureType"`
}
