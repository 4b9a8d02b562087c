package script

import "realmsmith/engine/internal/world"

// doze lets a repeating timer skip its runs while two entities stay as far apart as they were.
type doze struct {
	other    *handle
	distance float64
	until    int64
}

func distanceBetween(one, other *handle) float64 {
	return float64(world.Distance(one.entity().Place().Vector, other.entity().Place().Vector))
}

func startDozing(o *handle, a arguments) {
	t := o.namedTimer(a.at(0))
	if t == nil {
		return
	}
	t.doze = doze{}
	if a.at(1).given() {
		other := a.at(1).handle(entityClass)
		t.doze = doze{other, distanceBetween(o, other), a.Now() + int64(a.at(2).between(0, maxDelay))}
	}
}

// skips says whether a run is left out. The first that is not ends the doze.
func (d *doze) skips(o *handle) bool {
	if d.other != nil && (d.other.gone || o.host.Now() >= d.until || distanceBetween(o, d.other) != d.distance) {
		*d = doze{}
	}
	return d.other != nil
}
