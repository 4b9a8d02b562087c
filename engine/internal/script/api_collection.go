package script

import (
	"math"
	"regexp"
	"slices"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/script/modules"
)

const (
	maxKeyBytes      = 200
	maxIndexes       = 8
	defaultFindLimit = 100
	maxFindLimit     = 1000
)

var identifier = regexp.MustCompile(`^[A-Za-z_]\w{0,63}$`)

func collectionAPI() class {
	return class{
		name: "Collection<T>", kind: "collection", parent: noClass, isDeclaration: true,
		doc: "A saved table of your pack, for what is too large for state. Worlds and the realm all reach the same one.",
		types: `
export interface Query {
  /** By indexed field: a value, or a range that includes its ends. */
  where?: Record<string, string | number | boolean | { from?: string | number; to?: string | number }>;
  /** An indexed field. By default, the key. */
  orderBy?: string;
  descending?: boolean;
  offset?: number;
  /** By default 100, and at most 1,000. */
  limit?: number;
}` + searchTypes,
		members: []member{
			method("get(key: string): Promise<T | null>", "Reads a record.", getRecord),
			method("put(key: string, value: T): Promise<void>", "Adds or replaces a record.",
				func(o *handle, a arguments) goja.Value { return a.commit(o.write(a.at(0), a.at(1).record())) }),
			method("delete(key: string): Promise<void>", "Removes a record, if it is there.",
				func(o *handle, a arguments) goja.Value { return a.commit(o.write(a.at(0), nil)) }),
			method("find(query?: Query): Promise<{ key: string; value: T }[]>", "Reads the records that match.",
				func(o *handle, a arguments) goja.Value {
					return a.query(o.query(a.at(0)), func(records []saved.Record) goja.Value {
						return array(a.Host, records, func(r saved.Record) *goja.Object { return a.object("key", r.Key, "value", a.decode(r.Value, nil)) })
					})
				}),
			method("count(query?: Query): Promise<number>", "Counts the records that match.", func(o *handle, a arguments) goja.Value {
				query := o.query(a.at(0))
				promise, done := stored(a.Host, func(count int) goja.Value { return a.rt.ToValue(count) })
				a.Store.Count(query, done)
				return promise
			}),
			method("search(search?: Search): Promise<{ total: number; values: T[] }>",
				"Reads a page of the records that match, in the order of their keys, and counts them all.", searchRecords),
			method("write(key: string, value: T | null, expected?: Partial<T>): Write",
				"Prepares a put, or with null a delete, for a transaction. With `expected`, that fails unless the record is still there with these values.",
				prepareWrite),
		},
	}
}

func prepareWrite(o *handle, a arguments) goja.Value {
	write := o.write(a.at(0), nil)
	if a.at(1).given() {
		write.Value = a.at(1).record()
	}
	if expected := a.at(2); expected.given() {
		write.Expected = map[string]any{}
		for _, field := range expected.object().Keys() {
			write.Expected[field] = expected.field(field).comparable()
		}
	}
	return a.newHandle(writeClass, write, 0).object
}

func writeAPI() class {
	return class{
		name: "Write", kind: "write", parent: noClass, isDeclaration: true, doc: "A change to a collection that has not been made yet.",
		members: []member{
			getter("collection: string", "Where it goes.", func(o *handle) string { return o.value.(saved.Write).Collection }),
		},
	}
}

func declareCollection(_ *handle, a arguments) goja.Value {
	r, at := a.declaring()
	declared := saved.Collection{Name: modules.PackOf(at.File) + ":" + a.at(0).identifier()}
	options := a.at(1).options("indexes", "searchable")
	for _, index := range options.field("indexes").list() {
		declared.Indexes = append(declared.Indexes, index.identifier())
	}
	for _, field := range options.field("searchable").list() {
		declared.Searchable = append(declared.Searchable, field.identifier())
	}
	if len(declared.Indexes) > maxIndexes {
		panic(a.typeError("a collection has at most %d indexes", maxIndexes))
	}
	if slices.ContainsFunc(r.collections, func(c saved.Collection) bool { return c.Name == declared.Name }) {
		panic(a.typeError("%s is declared twice; export it from one module", declared.Name))
	}
	r.collections = append(r.collections, declared)
	return a.newHandle(collectionClass, declared, 0).object
}

func (a argument) identifier() string {
	if !identifier.MatchString(a.text()) {
		panic(a.expected("a name of letters, digits and _"))
	}
	return a.text()
}

func (a argument) recordKey() string {
	if key := a.text(); key == "" || len(key) > maxKeyBytes {
		panic(a.expected("from 1 to 200 bytes long"))
	}
	return a.text()
}

func (a argument) record() []byte {
	if a.object(); a.isList() {
		panic(a.expected("an object"))
	}
	return a.host.encode(a)
}

func (a argument) writes() []saved.Write {
	var writes []saved.Write
	for _, write := range a.list() {
		writes = append(writes, write.handle(writeClass).value.(saved.Write))
	}
	return writes
}

func (o *handle) collection() saved.Collection { return o.value.(saved.Collection) }

func (o *handle) write(key argument, value []byte) saved.Write {
	return saved.Write{Collection: o.collection().Name, Key: key.recordKey(), Value: value}
}

func (a argument) paging() (offset, limit int) {
	offset, limit = int(min(a.field("offset").uint32Or(0), math.MaxInt32)), defaultFindLimit
	if given := a.field("limit"); given.given() {
		limit = int(given.between(1, maxFindLimit))
	}
	return offset, limit
}

func (o *handle) query(given argument) saved.Query {
	given.options("where", "orderBy", "descending", "offset", "limit")
	query := saved.Query{Collection: o.collection().Name, Descending: given.field("descending").truth()}
	query.Offset, query.Limit = given.paging()
	if order := given.field("orderBy"); order.given() {
		query.OrderBy = o.indexed(order.text())
	}
	if where := given.field("where"); where.given() {
		for _, field := range where.object().Keys() {
			query.Where = append(query.Where, conditions(o.indexed(field), where.field(field))...)
		}
	}
	return query
}

func (o *handle) indexed(field string) string {
	if !slices.Contains(o.collection().Indexes, field) {
		panic(o.host.typeError("%q is not among the indexes of %s", field, o.collection().Name))
	}
	return field
}

func conditions(field string, wanted argument) []saved.Condition {
	if _, isRange := wanted.value.(*goja.Object); !isRange {
		return []saved.Condition{{Field: field, Operator: saved.Equal, Value: wanted.comparable()}}
	}
	wanted.options("from", "to")
	var found []saved.Condition
	if from := wanted.field("from"); from.given() {
		found = append(found, saved.Condition{Field: field, Operator: saved.AtLeast, Value: from.comparable()})
	}
	if to := wanted.field("to"); to.given() {
		found = append(found, saved.Condition{Field: field, Operator: saved.AtMost, Value: to.comparable()})
	}
	if found == nil {
		panic(wanted.expected("a value, or a range with from or to"))
	}
	return found
}

func (a argument) comparable() any {
	if goja.IsString(a.value) {
		return a.text()
	}
	if a.given() && a.value.SameAs(a.host.rt.ToValue(a.truth())) {
		return a.truth()
	}
	return a.number()
}

func getRecord(o *handle, a arguments) goja.Value {
	query := saved.Query{Collection: o.collection().Name, Key: new(a.at(0).recordKey()), Limit: 1}
	return a.query(query, func(records []saved.Record) goja.Value {
		if len(records) == 0 {
			return goja.Null()
		}
		return a.decode(records[0].Value, nil)
	})
}

func (h *Host) query(query saved.Query, convert func([]saved.Record) goja.Value) goja.Value {
	promise, done := stored(h, convert)
	h.Store.Query(query, done)
	return promise
}

func (h *Host) commit(write saved.Write) goja.Value {
	return h.written(func(done func(error)) { h.Store.Commit(saved.Transaction{Writes: []saved.Write{write}}, done) })
}

// stored returns a promise, and the callback with which the store settles it.
func stored[T any](h *Host, convert func(T) goja.Value) (goja.Value, func(T, error)) {
	promise, settle := h.request()
	return promise, func(result T, err error) {
		h.Later(func() {
			settle(func() goja.Value {
				if err != nil {
					panic(h.rt.NewTypeError("the database failed: %s", err))
				}
				return convert(result)
			})
		})
	}
}
