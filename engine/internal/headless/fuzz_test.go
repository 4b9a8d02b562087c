package headless

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"realmsmith/content"
	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/world"
	"realmsmith/netcore/msg"
)

// vandal fills messages at random, mostly with values that name something, so that they get past the first checks.
type vandal struct {
	*rand.Rand
	guids []uint64
	at    msg.Vector
}

func oneOf[T any](v vandal, choices ...T) T { return choices[v.IntN(len(choices))] }

func (v vandal) fill(value reflect.Value) {
	switch value.Kind() {
	case reflect.Bool:
		value.SetBool(v.IntN(2) == 0)
	case reflect.String:
		value.SetString(oneOf(v, "", "Cy", "bea", "Nobody", "__proto__", "constructor", "|Hitem:1|h[x]|h", "né\n%s", ".help", "x"))
	case reflect.Float32:
		value.SetFloat(float64(oneOf(v, 0, 1, -1e30, v.at.X, v.at.Y, v.at.Z)))
	case reflect.Uint64:
		value.SetUint(oneOf(v, v.guids...))
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		v.fill(value.Elem())
	case reflect.Struct:
		for _, field := range value.Fields() {
			v.fill(field)
		}
	case reflect.Slice, reflect.Array:
		if length := v.IntN(4); value.Kind() == reflect.Slice {
			value.Set(reflect.MakeSlice(value.Type(), length, length))
		}
		for i := range value.Len() {
			v.fill(value.Index(i))
		}
	default:
		const backpack, firstSlot = 255, 23
		number := oneOf(v, 0, 1, 2, v.Uint32N(8), v.Uint32N(120), backpack, firstSlot+v.Uint32N(4), uint32(content.FirstPackID)+v.Uint32N(20),
			oneOf[uint32](v, 78, 133, 168, 2457, 6603, 7266), v.Uint32(), math.MaxUint32)
		value.Set(reflect.ValueOf(number).Convert(value.Type()))
	}
}

func (v *vandal) lookAround(p *world.Player) {
	v.at, v.guids = p.Place().Vector, []uint64{0, 1, 2, 3, 2, 3, v.Uint64()}
	p.World.Near(v.at, 8, func(e *world.Entity) { v.guids = append(v.guids, e.GUID, e.GUID) })
	for _, item := range p.Items() {
		v.guids = append(v.guids, item.GUID)
	}
	slices.Sort(v.guids)
}

// FuzzPlayers has two players send well-formed nonsense of every kind, beside one creature or object after another.
// No script may fail, and all that the server answers must decode.
func FuzzPlayers(f *testing.F) {
	f.Add(uint64(1))
	kinds := slices.DeleteFunc(slices.Clone(msg.ClientMessages), func(d *msg.Definition) bool { return d.Scope == msg.ScopeSession })
	f.Fuzz(func(t *testing.T, seed uint64) {
		w, v := (&fixture{t: t, dir: t.TempDir()}).start(), &vandal{Rand: rand.New(rand.NewPCG(seed, 0))}
		players := []int{w.join("Bea", saved.Player), w.join("Cy", saved.Player)}
		rounds := 12
		if testing.Short() {
			rounds = 1
		}
		for range rounds {
			beside := oneOf(*v, w.Player(0).World.Entities()...).Place()
			for _, index := range v.Perm(len(kinds)) {
				client, message := oneOf(*v, players...), kinds[index].New()
				if w.Player(client) == nil {
					w.check(w.Rejoin(client))
				}
				if p := w.Player(client); world.Distance(p.Place().Vector, beside.Vector) > 1 {
					p.Teleport(beside)
				}
				v.lookAround(w.Player(client))
				v.fill(reflect.ValueOf(message).Elem())
				w.check(w.SendMessage(client, message))
				if len(w.Faults) > 0 {
					t.Fatalf("after %s %+v: %v", kinds[index].Name, message, w.Faults[0])
				}
			}
		}
		for _, client := range w.clients {
			checkDecodes(t, client.received)
		}
	})
}

func checkDecodes(t *testing.T, received map[msg.Opcode][][]byte) {
	for opcode, bodies := range received {
		for _, body := range bodies {
			if err := msg.FromServer(opcode).New().Decode(body); err != nil {
				t.Fatalf("%v %x: %v", opcode, body, err)
			}
		}
	}
}
