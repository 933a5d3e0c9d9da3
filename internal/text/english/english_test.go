package english

import (
	"math"
	"strings"
	"testing"
	"time"
)

// checkPairs takes "in>out" pairs separated by white space.
func checkPairs(t *testing.T, f func(string) string, pairs string) {
	t.Helper()
	for pair := range strings.FieldsSeq(pairs) {
		in, want, _ := strings.Cut(pair, ">")
		if got := f(in); got != want {
			t.Errorf("%q gives %q, want %q", in, got, want)
		}
	}
}

func TestPlural(t *testing.T) {
	checkPairs(t, Plural, `> coin>coins knife>knives Knife>Knives KNIFE>KNIVES penny>pennies key>keys box>boxes
		torch>torches glass>glasses atlas>atlases loaf>loaves shelf>shelves roof>roofs quarterstaff>quarterstaves
		guardsman>guardsmen talisman>talismans woman>women Mouse>Mice blouse>blouses tooth>teeth foot>feet
		child>children die>dice goldfish>goldfish sheep>sheep cactus>cacti walrus>walruses oasis>oases potato>potatoes
		piano>pianos stomach>stomachs boots>boots teeth>teeth omen>omens man-at-arms>men-at-arms half-elf>half-elves
		jack-in-the-box>jack-in-the-boxes épée>épées T>Ts`)
}

func TestThirdPerson(t *testing.T) {
	checkPairs(t, ThirdPerson, `drop>drops are>is Are>Is have>has carry>carries say>says go>goes push>pushes
		toss>tosses can>can don't>doesn't were>was`)
	if got := ThirdPerson("pick up"); got != "picks up" {
		t.Errorf("got %q", got)
	}
}

func TestArticle(t *testing.T) {
	checkPairs(t, Article, `>a sword>a apple>an Hourglass>an heirloom>an horse>a unicorn>a unidentified>an umbrella>an
		used>a usher>an urn>an ewer>a one-eyed>a onion>an x-ray>an u-bolt>a 8-sided>an 11>an 110>a 18000>an "old">an épée>an`)
}

func TestCapitalize(t *testing.T) {
	checkPairs(t, Capitalize, "> a>A épée>Épée Meg>Meg 3rd>3rd 火>火 \xff>\xff")
}

func TestAnalyze(t *testing.T) {
	// Each name is written as article|before[head]after.
	for marked, traits := range map[string]string{
		"a |[potion] of healing":        "",
		"a |[pair] of boots":            "",
		"some |[water]":                 "",
		"some |leather [boots]":         "plural",
		"|iron [gates]":                 "plural",
		"The |Black [Blade]":            "proper",
		"the |Seven-League [Boots]":     "proper plural",
		"the |Midgaard [guard]":         "",
		"A |Viking [helmet]":            "",
		"|Old [Meg]":                    "proper",
		"|[James]":                      "proper",
		"|[Puff] the dragon":            "proper",
		"|Meg's [boots]":                "proper plural",
		"a |[key] with a red tag":       "",
		"an |[hourglass]":               "",
		"the |[atlas]":                  "",
		"the |[man-at-arms]":            "",
		"a |long, thin [knife] (rusty)": "",
		"a |[jar] filled with oil":      "",
		"a |[bag] full of beans":        "",
		"a |poppy [seed] in a jar":      "",
		"a |painted [bed] of oak":       "",
		"a |[bottle] labelled poison":   "",
		"a |marked [card]":              "",
		"|[Room] 101":                   "proper",
		"an |[épée].":                   "",
		"|[a]":                          "",
		"|[]":                           "",
	} {
		name := strings.NewReplacer("|", "", "[", "", "]", "").Replace(marked)
		want := Phrase{
			ArticleEnd: strings.Index(marked, "|"),
			HeadStart:  strings.Index(marked, "[") - 1,
			HeadEnd:    strings.Index(marked, "]") - 2,
			Proper:     strings.Contains(traits, "proper"),
			IsPlural:   strings.Contains(traits, "plural"),
		}
		if got := Analyze(name); got != want {
			t.Errorf("Analyze(%q) = %+v, want %+v", name, got, want)
		}
	}
}

func TestNumbers(t *testing.T) {
	for word, want := range map[string]int64{"0": 0, "17": 17, "Two": 2, "twenty": 20, "dozen": 12, "99999999999999999999": math.MaxInt64} {
		if got, ok := Number(word); got != want || !ok {
			t.Errorf("Number(%q) = %d, %v", word, got, ok)
		}
	}
	for word, want := range map[string]int{"1st": 1, "2ND": 2, "23rd": 23, "second": 2, "twentieth": 20, "99999999999999999999th": math.MaxInt} {
		if got, ok := Ordinal(word); got != want || !ok {
			t.Errorf("Ordinal(%q) = %d, %v", word, got, ok)
		}
	}
	for _, word := range []string{"", "-5", "+5", "1.5", "1x1", "th", "north", "tend"} {
		_, isNumber := Number(word)
		if _, isOrdinal := Ordinal(word); isNumber || isOrdinal {
			t.Errorf("%q is read as a number", word)
		}
	}
}

func TestClosest(t *testing.T) {
	candidates := []string{"get", "got", "look", "lock", "capacity", "Inventory", "n"}
	checkPairs(t, func(word string) string {
		guess, _ := Closest(word, candidates)
		return guess
	}, "gte>get git>get got>got LOKO>look lokc>lock capasty>capacity inventroy>Inventory xyzzy> x> >")
}

func TestList(t *testing.T) {
	checkPairs(t, func(s string) string {
		return strings.ReplaceAll(List(strings.Split(s, ""), "or"), " ", "_")
	}, "> a>a ab>a_or_b abc>a,_b_or_c")
}

func TestIsStopWord(t *testing.T) {
	for word, want := range map[string]bool{"a": true, "An": true, "THE": true, "of": true, "some": true, "with": false, "": false} {
		if IsStopWord(word) != want {
			t.Errorf("IsStopWord(%q) is not %v", word, want)
		}
	}
}

func TestDuration(t *testing.T) {
	for d, want := range map[time.Duration]string{
		-time.Hour: "0 seconds", time.Second: "1 second", 200 * time.Second: "3 minutes", time.Hour: "1 hour", 50 * time.Hour: "2 days",
	} {
		if got := Duration(d); got != want {
			t.Errorf("Duration(%v) = %q, want %q", d, got, want)
		}
	}
}

func TestDidYouMean(t *testing.T) {
	for word, want := range map[string]string{"surfase": ` (did you mean "surface"?)`, "moon": ""} {
		if got := DidYouMean(word, []string{"mass", "surface"}); got != want {
			t.Errorf("%q gives %q, not %q", word, got, want)
		}
	}
}
