package netrange

import (
	"net/netip"
	"testing"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"192.0.2.7":            "192.0.2.7/32",
		"192.0.2.7/24":         "192.0.2.0/24",
		"::ffff:192.0.2.7":     "192.0.2.7/32",
		"::ffff:192.0.2.7/120": "192.0.2.0/24",
		"2001:DB8::1/32":       "2001:db8::/32",
		"192.0.2":              "invalid Prefix",
		"192.0.2.0/33":         "invalid Prefix",
		"Ada":                  "invalid Prefix",
	} {
		got, err := Parse(text)
		if got.String() != want || (err == nil) != got.IsValid() {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestSubscriber(t *testing.T) {
	for addr, want := range map[string]string{
		"192.0.2.7":            "192.0.2.7/32",
		"2001:db8:1:2:3:4:5:6": "2001:db8:1:2::/64",
	} {
		if got := Subscriber(netip.MustParseAddr(addr)); got.String() != want {
			t.Errorf("Subscriber(%s) = %v, want %s", addr, got, want)
		}
	}
}
