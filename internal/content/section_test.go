package content

import (
	"strings"
	"testing"
	"testing/fstest"
)

var ranks = &Section[int64]{Name: "ranks", Noun: "rank", Shape: Whole(0), Help: "What each is paid."}

// withStockRanks has the packs navy and army, which differ over a captain.
var withStockRanks = Extension{
	Sections: []AnySection{ranks},
	Stock: fstest.MapFS{
		"navy/navy.yaml": {Data: []byte("ranks: {mate: 1, captain: 2, admiral: 3}")},
		"army/army.yaml": {Data: []byte("ranks: {captain: 4}")},
	},
}

func rankedWorld(rules, files string) fstest.MapFS {
	return folder("-- world.yaml --\nworld: {start: z/start, rules: [" + rules + "]}\n" + files)
}

func TestAWorldsEntryReplacesAStockPacksInItsPlace(t *testing.T) {
	// The zones sort before and after the pack.
	for _, zone := range []string{"a", "z"} {
		set, problems := Load(rankedWorld("navy", "-- "+zone+"/ranks.yaml --\nranks: {captain: 9}"), withStockRanks)
		equal(t, "problems", problems.String(), "")
		equal(t, zone, ranks.Of(set), []Entry[int64]{{"mate", 1}, {"captain", 9}, {"admiral", 3}})
		pay, _ := ranks.Find(set, "captain")
		equal(t, "the entry found", pay, 9)
	}
}

func TestAStockPacksEntryComesBackWhenTheWorldsGoes(t *testing.T) {
	loader := NewLoader(withStockRanks)
	replaced, err := loader.LoadSound(rankedWorld("navy", "-- z/z.yaml --\nranks: {captain: 9}"))
	if err != nil {
		t.Fatal(err)
	}
	restored := loader.Revise(rankedWorld("navy", ""), replaced).Set
	pay, _ := ranks.Find(restored, "captain")
	equal(t, "pay", pay, 2)
}

func TestOnlyAStockPacksEntryCanBeReplaced(t *testing.T) {
	const own = "-- z/z.yaml --\nranks: {captain: 9}\n"
	for name, c := range map[string]struct {
		rules, files string
		firstAt      string // "" if there is no error
	}{
		"two of the world's":      {"navy", own + "-- a/a.yaml --\nranks: {captain: 8}", "a/a.yaml"},
		"a copy of the pack":      {"navy", own + "-- navy/navy.yaml --\nranks: {captain: 2}", "navy/navy.yaml"},
		"two stock packs":         {"navy, army", "", "army/army.yaml"},
		"two packs, and replaced": {"navy, army", own, ""},
	} {
		got := problemsWith(withStockRanks, rankedWorld(c.rules, c.files))
		if c.firstAt == "" {
			equal(t, name, got, "")
		} else if !strings.Contains(got, `the rank "captain" is written twice (it is also at `+c.firstAt) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
