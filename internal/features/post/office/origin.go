package office

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"net/netip"

	"github.com/oxidusd/oxidusd/internal/wire/netrange"
	"github.com/oxidusd/oxidusd/internal/world"
)

// originBytes is short on purpose. Whoever has the database can hash every IPv4
// address, but finds some 65,000 of them for each origin.
const originBytes = 2

// Origins turns addresses into marks by which writings can be counted.
type Origins struct{ salts *world.Table[string] }

// Of returns the same mark for the same address, for as long as the database lasts.
// Newcomers are marked apart, so that they cannot use up a regular neighbour's share.
func (o *Origins) Of(addr netip.Addr, standing Standing, chance *rand.Rand) string {
	const row = "salt"
	salt, ok := o.salts.Get(row)
	if !ok {
		salt = fmt.Sprintf("%x", chance.Uint64())
		o.salts.Put(row, salt)
	}
	hash := hmac.New(sha256.New, []byte(salt))
	fmt.Fprint(hash, netrange.Subscriber(addr), " ", standing)
	return hex.EncodeToString(hash.Sum(nil)[:originBytes])
}
