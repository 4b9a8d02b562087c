package script

import (
	"math"
	"time"

	"github.com/dop251/goja"

	"realmsmith/engine/internal/saved"
	"realmsmith/netcore/msg"
)

// longestBan is a century, in milliseconds. Anything longer is for ever.
const longestBan = 100 * 365 * 24 * 60 * 60 * 1000

// registerMembers change what the engine keeps of characters, whether they are online or not.
func registerMembers() []member {
	return []member{
		method("listGuild(character: GuidLike, guild: number): Promise<void>", "Sets the guild that the character list shows for a character; 0 is none.",
			func(_ *handle, a arguments) goja.Value {
				character, guild := a.at(0).character(), a.at(1).uint32()
				return a.written(func(done func(error)) { a.Store.ListGuild(character, guild, done) })
			}),
		method(`describeGuild(guild: number, answer: ServerMessages["SMSG_GUILD_QUERY_RESPONSE"] | null): Promise<void>`,
			"Sets what a client at the character list is told of a guild. Null forgets it.", describeGuild),
		method("setBan(character: GuidLike, length: number, by: Access): Promise<Guid[]>",
			"Bans a character's account for so many milliseconds: 0 lifts a ban, and Infinity is for ever. It resolves to the account's characters, "+
				"for the caller to kick, or to none and changes nothing unless the account's access is below `by`.", setBan),
	}
}

func describeGuild(_ *handle, a arguments) goja.Value {
	guild := a.at(0).uint32()
	var body []byte
	if a.at(1).given() {
		body = a.appendBody(nil, msg.FromServer(msg.SMSG_GUILD_QUERY_RESPONSE), a.at(1))
	}
	return a.written(func(done func(error)) { a.Store.DescribeGuild(guild, body, done) })
}

func setBan(_ *handle, a arguments) goja.Value {
	character, length := a.at(0).character(), float64(longestBan)
	if !goja.IsInfinity(a.at(1).value) {
		length = a.at(1).between(0, math.MaxFloat64)
	}
	by, err := saved.AccessNamed(a.at(2).text())
	if err != nil {
		panic(a.at(2).expected("a level of access"))
	}
	var until time.Time
	if length > 0 && length < longestBan {
		until = time.UnixMilli(a.Now() + int64(length))
	}
	promise, done := stored(a.Host, func(characters []uint32) goja.Value {
		return array(a.Host, characters, a.characterGUID)
	})
	a.Store.BanOwner(character, by, length > 0, until, done)
	return promise
}

func (a argument) character() uint32 {
	guid := a.guid()
	if guid == 0 || guid > math.MaxUint32 {
		panic(a.expected("the guid of a character"))
	}
	return uint32(guid)
}

func (h *Host) characterGUID(id uint32) goja.Value { return readGUID(h, id, 0) }

// written returns a promise of the write that start begins.
func (h *Host) written(start func(done func(error))) goja.Value {
	promise, done := stored(h, func(struct{}) goja.Value { return goja.Undefined() })
	start(func(err error) { done(struct{}{}, err) })
	return promise
}
