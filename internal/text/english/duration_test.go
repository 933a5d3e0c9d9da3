package english

import (
	"testing"
	"time"
)

func TestParseDuration(t *testing.T) {
	const day = 24 * time.Hour
	for written, want := range map[string]time.Duration{
		"0":              0,
		"100ms":          100 * time.Millisecond,
		"90s":            90 * time.Second,
		"1h30m":          90 * time.Minute,
		"1 hour 30 mins": 90 * time.Minute,
		"1.1h":           66 * time.Minute,
		".5H":            30 * time.Minute,
		"2 Days":         2 * day,
		"2w":             14 * day,
		"1 week 1d":      8 * day,
		"3650d":          3650 * day,
	} {
		if got, ok := ParseDuration(written); got != want || !ok {
			t.Errorf("%q is %v, %v, not %v", written, got, ok, want)
		}
	}
	for _, written := range []string{"", "30", "h", "-5m", "1h30", "2 months", "a week", "1.2.3s", "1e3s", "99999999w"} {
		if got, ok := ParseDuration(written); ok {
			t.Errorf("%q is taken for %v", written, got)
		}
	}
}
