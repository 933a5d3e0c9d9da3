package markup

import (
	"slices"
	"strings"
	"testing"
)

func TestFor(t *testing.T) {
	const smell, end = `<sense channel="smell">`, "</sense>"
	for _, c := range []struct {
		source string
		senses Sense
		want   string
	}{
		{"A. " + smell + "B." + end + " C.", Vision, "A. C."},
		{"A. " + smell + "B." + end + " C.", Smell, "B."},
		{"A. " + smell + "B." + end + " C.", Hearing, ""},
		{smell + "A." + end + " B. " + smell + "C." + end, Smell, "A. C."},
		{smell + "A." + end + "\n\n" + smell + "B." + end, Smell, "A.\n\nB."},
		{"A.\n\n" + smell + "B." + end + "\n\nC.\n\n" + smell + "D." + end, Vision, "A.\n\nC."},
		{"A rose " + smell + "that reeks" + end + ".", Vision, "A rose."},
		{`A <detail sense="touch">rug</detail>. ` + smell + "B." + end, Vision, "A rug."},
		{"<pre>\n  x  y\n</pre>\n" + smell + "B." + end, Vision, "  x  y"},
	} {
		if got := mustParse(t, c.source).For(c.senses).String(); got != c.want {
			t.Errorf("%q for %05b = %q, want %q", c.source, c.senses, got, c.want)
		}
	}
}

func TestForDoesNotAllocateWhenAllIsShown(t *testing.T) {
	text := mustParse(t, `A <b>rose</b>. <sense channel="smell">Sweet.</sense>`)
	if n := testing.AllocsPerRun(10, func() { text.For(AllSenses) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestTagged(t *testing.T) {
	text := Text{{Text: "a"}, {Text: "b", Sense: Taste}}
	want := Text{{Text: "a", Sense: Touch}, {Text: "b", Sense: Taste}}
	if got := text.Tagged(Touch); !slices.Equal(got, want) || text[0].Sense != 0 {
		t.Errorf("got %#v from %#v", got, text)
	}
}

func TestReplaceKeepsStyles(t *testing.T) {
	text := mustParse(t, "a <b>kni</b><i>fe</i>")
	for _, c := range []struct {
		start, end int
		with, want string
	}{
		{2, 7, "knives", "a <b>knives</b>"},
		{0, 2, "", "<b>kni</b><i>fe</i>"},
		{0, 0, "not ", "not a <b>kni</b><i>fe</i>"},
		{3, 4, "N", "a <b>kNi</b><i>fe</i>"},
		{7, 7, "s", "a <b>kni</b><i>fes</i>"},
	} {
		if got := text.Replace(c.start, c.end, c.with); !slices.Equal(got, mustParse(t, c.want)) {
			t.Errorf("Replace(%d, %d, %q) = %#v", c.start, c.end, c.with, got)
		}
	}
}

func TestLinkWords(t *testing.T) {
	phrases := []string{"rug", "old rug", "old", "été", "火", ""}
	for source, want := range map[string]string{
		"An Old Rug, a rug.":                       "An [Old Rug:old rug], a [rug:rug].",
		"Rugs and drugs grow older.":               "Rugs and drugs grow older.",
		"old rugs":                                 "[old:old] rugs",
		"r<b>ug</b>":                               "[r:rug][ug:rug]",
		"ÉTÉ, variété":                             "[ÉTÉ:été], variété",
		"大火山":                                      "大[火:火]山",
		`<detail sense="touch">rug</detail> rug`:   "rug [rug:rug]",
		`<detail sense="sight touch">rug</detail>`: "[rug:rug]",
	} {
		var got strings.Builder
		for _, span := range mustParse(t, source).LinkWords(Vision, phrases, func(p string) string { return p }) {
			if span.Link != "" {
				span.Text = "[" + span.Text + ":" + span.Link + "]"
			}
			got.WriteString(span.Text)
		}
		if got.String() != want {
			t.Errorf("%q is linked as %q, want %q", source, got.String(), want)
		}
	}
}
