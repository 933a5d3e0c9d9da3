package account

import (
	"strings"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/wire"
)

func TestCleanName(t *testing.T) {
	for typed, want := range map[string]string{
		" aDA ": "Ada", "Bo": "Bo", "abcdefghijklmnopqrst": "Abcdefghijklmnopqrst",
		"b": "", "abcdefghijklmnopqrstu": "", "r2d2": "", "two words": "", "north": "", "all": "",
		"\u0410da": "", // its first letter is Cyrillic
	} {
		if got, err := CleanName(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("CleanName(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestCheckPassword(t *testing.T) {
	for password, want := range map[string]bool{
		"12345678": true, "火火火火火火火火": true, "who? me???": true, strings.Repeat("a", wire.MaxLineBytes): true,
		"火火火火火火火": false, "????????1": false, strings.Repeat("a", wire.MaxLineBytes+1): false,
		"1234567\xe0": false, "1234567\ufffd": false, "1234567\t": false,
	} {
		if err := CheckPassword(password); (err == nil) != want {
			t.Errorf("CheckPassword(%.20q) = %v", password, err)
		}
	}
}

func TestSanctionEndsAtItsTime(t *testing.T) {
	end := time.Date(2030, 1, 2, 0, 0, 0, 0, time.UTC)
	timed, forGood, none := &Sanction{Until: end}, &Sanction{}, (*Sanction)(nil)
	if !timed.Holds(end.Add(-time.Second)) || timed.Holds(end) || !forGood.Holds(end) || none.Holds(end) {
		t.Error("a sanction holds at the wrong time")
	}
}
