package script

import (
	"math"
	"slices"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/saved"
)

const searchTypes = `
/** A number, or a range that includes its ends. */
export type Span = number | { from?: number; to?: number };
export interface Search {
  /** By searchable field: a part of a text, a span, any of several spans, or bits that are all set. */
  where?: Record<string, string | Span | readonly Span[] | { bits: number }>;
  offset?: number;
  /** By default 100, and at most 1,000. */
  limit?: number;
}`

func searchRecords(o *handle, a arguments) goja.Value {
	search := saved.Search{Collection: o.collection().Name}
	search.Offset, search.Limit = a.at(0).options("where", "offset", "limit").paging()
	if where := a.at(0).field("where"); where.given() {
		for _, field := range where.object().Keys() {
			if !slices.Contains(o.collection().Searchable, field) {
				panic(a.typeError("%q is not among the searchable fields of %s", field, search.Collection))
			}
			search.Filters = append(search.Filters, where.field(field).filter(field))
		}
	}
	promise, done := stored(a.Host, func(page saved.Page) goja.Value {
		return a.object("total", page.Total, "values", array(a.Host, page.Records, func(r saved.Record) goja.Value { return a.decode(r.Value, nil) }))
	})
	a.Store.Search(search, done)
	return promise
}

func (a argument) filter(field string) saved.Filter {
	filter := saved.Filter{Field: field}
	_, isObject := a.value.(*goja.Object)
	switch {
	case goja.IsString(a.value):
		filter.Contains = a.text()
	case isObject && a.isList():
		filter.Ranges = []saved.Range{}
		for _, span := range a.list() {
			filter.Ranges = append(filter.Ranges, span.span())
		}
	case isObject && a.field("bits").given():
		filter.Bits = a.field("bits").uint32()
	default:
		filter.Ranges = []saved.Range{a.span()}
	}
	return filter
}

func (a argument) span() saved.Range {
	if _, isRange := a.value.(*goja.Object); !isRange {
		return saved.Range{From: a.number(), To: a.number()}
	}
	a.options("from", "to")
	span := saved.Range{From: math.Inf(-1), To: math.Inf(1)}
	if from := a.field("from"); from.given() {
		span.From = from.number()
	}
	if to := a.field("to"); to.given() {
		span.To = to.number()
	}
	return span
}
