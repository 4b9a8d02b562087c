package mangos

import "realmsmith/content"

var kindPool = content.KindOf[content.Pool]()

func (im *importer) pools() {
	im.scan("pool_template", func(r *record) { r.put(&content.Pool{ID: r.id("entry"), Limit: r.uint("max_limit")}) })
	im.scan("pool_pool", func(r *record) {
		pool, mother := parent[content.Pool](&r.verdict, r.id("pool_id")), r.ref("mother_pool", kindPool)
		for above := find[content.Pool](im.rows, mother); above != nil; above = find[content.Pool](im.rows, above.Parent) {
			if above == pool {
				r.skip("it would be part of itself")
			}
		}
		if chance := poolChance(r); r.ok() {
			pool.Parent, pool.Chance = mother, chance
		}
	})
}

func poolChance(r *record) float32 { return min(max(r.float("chance"), 0), 100) }

// membership is a spawn's place in a pool.
type membership struct {
	pool   content.ID
	chance float32
}

func poolMembership(r *record) membership {
	return membership{r.ref("pool_entry", kindPool), poolChance(r)}
}

func (m membership) join(s *content.Spawn) { s.Pool, s.PoolChance = m.pool, m.chance }
