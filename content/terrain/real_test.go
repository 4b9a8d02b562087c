package terrain_test

import (
	"log/slog"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"realmsmith/content/terrain"
	"realmsmith/internal/sharedtest"
)

var (
	humanStart  = terrain.Point{X: -8949.95, Y: -132.493, Z: 83.53}
	orcStart    = terrain.Point{X: -618.518, Y: -4251.67, Z: 38.72}
	inTheAbbey  = terrain.Point{X: -8902.59, Y: -162.606, Z: 81.94}
	behindAbbey = terrain.Point{X: -8868, Y: -140, Z: 80.6}
)

func realMap(t testing.TB, id uint32) *terrain.Map {
	t.Helper()
	opened, err := terrain.Open(filepath.Join(sharedtest.Dir(t), "data", "terrain"), terrain.Options{Log: slog.New(slog.DiscardHandler), Wait: true})
	must(t, err)
	return opened.NewQuery().Map(id)
}

func TestRealFloorsAreWhereCharactersStand(t *testing.T) {
	elwynn := realMap(t, 0)
	for _, c := range []struct {
		on      *terrain.Map
		at      terrain.Point
		indoors bool
	}{{elwynn, humanStart, false}, {elwynn, inTheAbbey, true}, {realMap(t, 1), orcStart, false}} {
		if height, known := c.on.Ground(c.at); !known || math.Abs(float64(height-c.at.Z)) > 0.1 || c.on.IsIndoors(c.at) != c.indoors {
			t.Errorf("at %v: ground %v (%v), indoors %v", c.at, height, known, c.on.IsIndoors(c.at))
		}
	}
	lake, found := elwynn.Liquid(terrain.Point{X: -9460, Y: -220, Z: 60})
	if !found || lake.Kind.String() != "water" || math.Abs(float64(lake.Level)-57.63) > 0.1 {
		t.Errorf("Crystal Lake: %+v, %v", lake, found)
	}
}

func TestTheWayOutOfTheAbbeyIsItsDoor(t *testing.T) {
	m := realMap(t, 0)
	if m.CanSee(inTheAbbey, behindAbbey) {
		t.Error("the wall hides nothing")
	}
	from, path := inTheAbbey, m.Path(inTheAbbey, behindAbbey)
	for _, to := range path {
		if !m.CanSee(from.Raised(-0.7), to.Raised(-0.7)) {
			t.Errorf("the path goes through a wall between %v and %v", from, to)
		}
		from = to
	}
	if from.Distance(behindAbbey) > 1 || length(inTheAbbey, path) < 1.5*inTheAbbey.Distance(behindAbbey) {
		t.Errorf("the path is %v", path)
	}
}

// sixtyYardTrips are between random spots of Northshire, on both sides of the tile border at x = -9066.
func sixtyYardTrips(m *terrain.Map, count int) (trips [][2]terrain.Point) {
	random := rand.New(rand.NewPCG(1, 2))
	for len(trips) < count {
		from := m.RandomPoint(m.RandomPoint(humanStart, 100, random), 100, random)
		if to := m.RandomPoint(from, 65, random); from.Distance(to) > 55 {
			trips = append(trips, [2]terrain.Point{from, to})
		}
	}
	return trips
}

func TestRealPathsArriveAndKeepToTheGround(t *testing.T) {
	m := realMap(t, 0)
	var samples, astray, crossings int
	for _, trip := range sixtyYardTrips(m, 500) {
		from, path := trip[0], m.Path(trip[0], trip[1])
		if len(path) == 0 || path[len(path)-1].Flat().Distance(trip[1].Flat()) > 1 {
			t.Fatalf("from %v to %v: %v", from, trip[1], path)
		}
		if (from.X < -9066.67) != (trip[1].X < -9066.67) {
			crossings++
		}
		for _, to := range path {
			for along := float32(0); along < from.Distance(to); along++ {
				at := from.Towards(to, along/from.Distance(to))
				if height, known := m.Ground(at); !known || math.Abs(float64(height-at.Z)) > 1 {
					astray++
				}
				samples++
			}
			from = to
		}
	}
	t.Logf("%d of %d samples are more than a yard off the ground; %d paths cross a border", astray, samples, crossings)
	if astray*100 > samples || crossings == 0 {
		t.Fail()
	}
}

func BenchmarkSixtyYardPath(b *testing.B) {
	m := realMap(b, 0)
	trips := sixtyYardTrips(m, 500)
	for i := 0; b.Loop(); i++ {
		m.Path(trips[i%len(trips)][0], trips[i%len(trips)][1])
	}
}

func BenchmarkPathOutOfTheAbbey(b *testing.B) {
	m := realMap(b, 0)
	m.Path(inTheAbbey, behindAbbey)
	for b.Loop() {
		m.Path(inTheAbbey, behindAbbey)
	}
}

func BenchmarkLineOfSight(b *testing.B) {
	m := realMap(b, 0)
	trips := sixtyYardTrips(m, 500)
	for i := 0; b.Loop(); i++ {
		m.CanSee(trips[i%len(trips)][0], trips[i%len(trips)][1])
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func length(from terrain.Point, path []terrain.Point) (sum float32) {
	for _, to := range path {
		sum, from = sum+from.Distance(to), to
	}
	return sum
}

func TestFloorsAreListedFromTheRoofDown(t *testing.T) {
	m := realMap(t, 0)
	floors := m.Floors(inTheAbbey.X, inTheAbbey.Y, 10)
	hall := slices.IndexFunc(floors, func(f terrain.Floor) bool { return f.Built && math.Abs(float64(f.Height-inTheAbbey.Z)) < 0.1 })
	if hall < 1 || floors[0].Height < inTheAbbey.Z+5 {
		t.Errorf("the abbey's floors are %v", floors)
	}
	if outside := m.Floors(humanStart.X, humanStart.Y, 10); len(outside) != 1 || outside[0].Built || outside[0].Prop {
		t.Errorf("the open ground's floors are %v", outside)
	}
}
