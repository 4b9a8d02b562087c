package main

import (
	"fmt"
	"slices"
	"strings"

	"realmsmith/netcore/wire"
)

const typeScriptHead = `declare module "realmsmith/protocol" {
  import type { Guid, GuidLike } from "realmsmith/host";

  /** What a script may pass for a T: any field can be left out, and a handle stands for its guid. */
  export type Sendable<T> = [T] extends [Guid | null | undefined] ? GuidLike
    : T extends readonly (infer E)[] ? readonly Sendable<E>[]
    : T extends object ? { readonly [K in keyof T]?: Sendable<T[K]> | undefined }
    : T;

  /** The messages that rules send. */
  export type ServerMessages = { [N in keyof ReceivedMessages]: Sendable<ReceivedMessages[N]> };
  /** The messages that a test's player sends. */
  export type ClientMessages = { [N in keyof Requests]: Sendable<Requests[N]> };
  export interface Requests extends WorldRequests, RealmRequests, EngineRequests {}
`

func typeScript(s *schema, objects []*object) []byte {
	o := newOutput()
	o.line("%s", typeScriptHead)
	o.tsMessages("WorldRequests", "What rules receive in a player's world.", s, "world")
	o.tsMessages("RealmRequests", "What rules receive on the realm.", s, "realm")
	o.tsMessages("EngineRequests", "What the engine answers by itself.", s, "session", "movement")
	o.tsMessages("ReceivedMessages", "The server's messages as a test's player receives them.", s, "server", "droppable")
	for _, l := range s.structs {
		o.tsDoc("  ", l.doc)
		o.line("  export interface %s %s", l.name, tsObject(l))
	}
	for _, e := range s.enums {
		o.tsDoc("  ", e.doc)
		o.line("  export const %s: { readonly [name in \"%s\"]: number };", e.name, strings.Join(e.names, `" | "`))
	}
	o.line("\n  /** The update fields, for an entity's get and set. */\n  export const Field: {")
	for _, obj := range objects {
		for _, f := range obj.fields {
			summary := fmt.Sprintf("%s, %s[%d].", obj.name, f.typeName, f.size/slotsOfType[f.typeName])
			o.tsDoc("    ", append([]string{strings.Replace(summary, "[1]", "", 1)}, f.doc...))
			o.line("    readonly %s: number;", f.name)
		}
	}
	o.line("  };\n}")
	return o.text
}

func (o *output) tsMessages(name, doc string, s *schema, keywords ...string) {
	o.line("  /** %s */\n  export interface %s {", doc, name)
	for _, m := range s.messages {
		if !slices.Contains(keywords, m.keyword) {
			continue
		}
		o.tsDoc("    ", m.doc)
		if m.layoutName != "" {
			o.line("    %s: %s;", m.name, m.layoutName)
		} else {
			o.line("    %s: %s;", m.name, tsObject(m.layout))
		}
	}
	o.line("  }\n")
}

func (o *output) tsDoc(indent string, doc []string) {
	if len(doc) > 0 {
		o.line("%s/** %s */", indent, strings.Join(doc, " "))
	}
}

func tsObject(l *layout) string {
	if len(members(l.fields)) == 0 {
		return "Record<string, never>"
	}
	text := []byte("{")
	for _, f := range members(l.fields) {
		doc := f.doc
		if f.enum != nil {
			doc = append([]string{"{@link " + f.enum.name + "}"}, doc...)
		}
		if len(doc) > 0 {
			text = fmt.Appendf(text, " /** %s */", strings.Join(doc, " "))
		}
		text = fmt.Appendf(text, " %s: %s;", f.Name, tsType(f, !slices.Contains(l.fields, f)))
	}
	return string(text) + " }"
}

// tsType is a field's type when decoded. In a branch that was not taken, a struct is null and all else zero.
func tsType(f *field, inBranch bool) string {
	element := "number"
	switch {
	case f.layout != nil:
		element = f.layout.name
	case f.Bool:
		element = "boolean"
	case f.primitive.goType == "string":
		element = "string"
	case f.primitive.goType == "uint64":
		element = "Guid | null"
	}
	switch {
	case f.isList():
		return "Array<" + element + ">"
	case f.Shape == wire.Optional, inBranch && f.layout != nil:
		return element + " | null"
	}
	return element
}
