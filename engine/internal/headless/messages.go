package headless

import (
	"realmsmith/engine/internal/script"
	"realmsmith/engine/internal/session"
	"realmsmith/engine/internal/world"
	"realmsmith/netcore/msg"
)

// messageCoverage asks whoever takes each client message whether it does anything with it.
func messageCoverage(rules *script.Host) Section {
	section := Section{Total: len(msg.ClientMessages), Missing: []Gap{}}
	for _, message := range msg.ClientMessages {
		if op := message.Opcode; session.Handles(op) || world.Handles(op) || rules.Handles(op) {
			section.Supported++
			section.Handled = append(section.Handled, message.Name)
		} else {
			section.Missing = append(section.Missing, Gap{message.Name, 1})
		}
	}
	return section
}
