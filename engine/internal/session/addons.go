package session

import (
	"encoding/hex"
	"hash/crc32"

	"realmsmith/netcore/msg"
)

// signingKey is the public modulus with which the client checks the add-ons that come with it.
var signingKey, _ = hex.DecodeString("" +
	"c35b5084b93e32428cd0c748fa0e5d545aa30e14ba9e0db95d8beeb684934575ff31fe2f643f3d6d07d9449b408559344e10e1e74369ef7c16fcb4ed1b9528a8" +
	"2376513157302b790850101c4a1a2cc88b8f052d223ddb5a247a0f1350378f5acc9e04440e8701d4a315941634c6c2c3fb49fee1f9da8c503cbe2cbb57ed46b9" +
	"ad8bc6df0ed60fbe80b38b1e77cfad22cfb74bcffbf06b11452d7a8118f2927e98565d5e69720a0d030a85a2859ccbfb566e8f44bb8f0222686397bc85baa8f7" +
	"b540683c77866f4bd788ca8ad7ce36f0456ed564790f17fc64dd106ff3f5e0a6c3fb1b8c29ef8ee534cbd12ace79c39a0d36ea01e0aa912054f072d81ec789d2")

// judgeAddons allows every add-on. Signed ones are the client's own, which it then leaves out of the
// player's list; one whose copy of the key is missing or wrong gets it again.
func judgeAddons(addons []msg.Addon) *msg.ServerAddonInfo {
	info := &msg.ServerAddonInfo{}
	for _, addon := range addons {
		verdict := msg.AddonVerdict{Status: msg.AddonStatusEnabled}
		if addon.Signed != 0 {
			verdict.Status, verdict.HasInfo = msg.AddonStatusBlizzard, true
			if addon.KeyCRC != crc32.ChecksumIEEE(signingKey) {
				verdict.KeyVersion = 1
				copy(verdict.PublicKey[:], signingKey)
			}
		}
		info.Addons = append(info.Addons, verdict)
	}
	return info
}
