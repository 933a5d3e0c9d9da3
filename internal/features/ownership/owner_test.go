package ownership_test

import (
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tools/transcript"
)

func TestACharacterOwnsAtMostAThousandThings(t *testing.T) {
	played, err := transcript.Play(strings.Repeat("Ada> hoard\n", 11)+`Ada> burn
Ada> count
-- world.yaml --
world: {name: T, start: z/a}
-- z/z.yaml --
things: {box: {short: a box, capacity: 1 kg}}
rooms:
  a:
    script: |
      def hoard(self, who):
          for _ in range(100):
              claimed = set_owner(spawn("box", self), who)
              if not claimed:
                  return claimed

      def burn(self, who):
          destroy(owned_by(who)[0])
          tell(who, "Room again: {1}", set_owner(spawn("box", self), who))

      verb("hoard", hoard)
      verb("burn", burn)
      verb("count", lambda self, who: tell(who, "Owned: {1}", len(owned_by(who))))
`, nil)
	const want = `Ada> hoard
Ada> hoard
Ada: Nobody can own more than 1000 things.
Ada> burn
Ada: Room again: True
Ada> count
Ada: Owned: 1000
`
	if err != nil || !strings.Contains(played, want) {
		t.Errorf("played %s, %v", played, err)
	}
}
