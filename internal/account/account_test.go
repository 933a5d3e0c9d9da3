package account

import (
	"testing"
	"time"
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

func TestCheckPasswordCountsCharacters(t *testing.T) {
	if CheckPassword("火火火火火火火") == nil || CheckPassword("12345678") != nil {
		t.Error("the least is not 8 characters")
	}
}

func TestSanctionEndsAtItsTime(t *testing.T) {
	end := time.Date(2030, 1, 2, 0, 0, 0, 0, time.UTC)
	timed, forGood, none := &Sanction{Until: end}, &Sanction{}, (*Sanction)(nil)
	if !timed.Holds(end.Add(-time.Second)) || timed.Holds(end) || !forGood.Holds(end) || none.Holds(end) {
		t.Error("a sanction holds at the wrong time")
	}
}
