package script

import (
	"realmsmith/engine/internal/script/jswire"
	"realmsmith/netcore/msg"
)

const (
	sendSignature = "send<N extends keyof ServerMessages>(name: N, fields?: ServerMessages[N]): void"
	// maxBodyBytes is what a header's 16-bit size leaves beside the opcode.
	maxBodyBytes = 1<<16 - 3
)

// encodeMessage returns the frame of a server message, in a buffer that the next call reuses.
func (h *Host) encodeMessage(name, fields argument) []byte {
	definition := msg.ServerNamed(name.text())
	if definition == nil {
		panic(name.expected("the name of a message that a server sends"))
	}
	frame := h.appendBody(msg.BeginFrame(take(&h.frame), definition.Opcode), definition, fields)
	msg.EndFrame(frame, 0)
	h.frame = frame
	return frame
}

func (h *Host) appendBody(dst []byte, definition *msg.Definition, fields argument) []byte {
	body, err := jswire.Append(dst, handles{h}, definition, fields.value)
	if err != nil {
		panic(h.typeError("%s", err))
	}
	if len(body)-len(dst) > maxBodyBytes {
		panic(h.typeError("%s is longer than a message can be", definition.Name))
	}
	return body
}
