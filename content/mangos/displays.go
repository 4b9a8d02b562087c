package mangos

import (
	"cmp"

	"realmsmith/content"
)

func (im *importer) displays() {
	scales, known := map[content.ID]float32{}, &content.ClientDisplays{ID: 1}
	im.scanClient("CreatureDisplayInfo", 12, func(r *clientRecord) {
		scales[r.id(0)], known.Creatures = r.Float(4), append(known.Creatures, r.id(0))
	})
	im.scanClient("GameObjectDisplayInfo", 12, func(r *clientRecord) { known.GameObjects = append(known.GameObjects, r.id(0)) })
	im.scanClient("ItemDisplayInfo", 23, func(r *clientRecord) { known.Items = append(known.Items, r.id(0)) })
	im.rows.Put(known)
	im.scan("creature_model_info", func(r *record) {
		r.put(&content.Display{
			ID: r.id("modelid"), Radius: r.float("bounding_radius"), Reach: r.float("combat_reach"), Gender: r.uint("gender"),
			OtherGender: r.id("modelid_other_gender"), Scale: cmp.Or(scales[r.id("modelid")], 1),
		})
	})
}
