package content

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oxidusd/oxidusd/internal/text/message"
)

var (
	chargesKey = &Key[int64]{Name: "charges", Shape: Whole(0), Help: "How often it works.", Kept: true}
	mottoKey   = &Key[string]{Name: "motto", Shape: Phrase(), Help: "What it says.", Needs: NeedsLiving, Wording: true}
	echoesKey  = &Key[bool]{Name: "echoes", Shape: Boolean(), Help: "Whether it echoes.", On: []Kind{Room}}
	refillKey  = &Key[*refill]{
		Name: "refill",
		Shape: Optional(Record(refill{},
			Required(Field("from", IDOf(Thing), func(r *refill) *string { return &r.From }, "What refills it.")),
			Field("after", Whole(1), func(r *refill) *int64 { return &r.After }, "How many uses it waits for."),
		)),
		Help:     "How it is refilled.",
		Link:     linkRefill,
		Supplies: func(r *refill) []Supply { return []Supply{{Thing: r.From}} },
	}
	toyKeys = Extension{Keys: []AnyKey{chargesKey, mottoKey, echoesKey, refillKey}}
)

type refill struct {
	From           string
	After, Charges int64
}

func linkRefill(l *Linker, written *refill) *refill {
	linked := *written
	if source := l.Thing(written.From); source != nil {
		linked.Charges = chargesKey.Of(source)
		if linked.Charges == 0 && !l.Doubtful(source) {
			l.Errorf(CodeContradiction, "%q has no charges", source.ID)
		}
	}
	return &linked
}

func loadWith(t *testing.T, loader *Loader, source string) *Set {
	t.Helper()
	set, err := loader.LoadSound(folder(source))
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// problemsWith returns the first line of each diagnostic.
func problemsWith(ext Extension, files fstest.MapFS) string {
	_, problems := Load(files, ext)
	for i := range problems {
		problems[i].Source = ""
	}
	return problems.String()
}

func TestADeclaredKeyIsReadAndInherited(t *testing.T) {
	set := loadWith(t, NewLoader(toyKeys), `
things:
  wand: {charges: 300, refill: {from: well}}
  copy: {extends: wand}
  spent: {extends: wand, charges: 0, refill: }
  stick: {extends: spent}
  well: {charges: 9}
`)
	for id, want := range map[string]int64{"z/wand": 300, "z/copy": 300, "z/spent": 0, "z/stick": 0, "z/start": 0} {
		equal(t, id, chargesKey.Of(set.Templates[id]), want)
	}
	heir := set.Templates["z/copy"]
	equal(t, "a linked value", refillKey.Of(heir), &refill{From: "z/well", Charges: 9})
	equal(t, "an emptied value", refillKey.Of(set.Templates["z/stick"]), nil)
	equal(t, "supplies", heir.Supplies(), []Supply{{Thing: "z/well"}})
	equal(t, "allocations", testing.AllocsPerRun(10, func() { chargesKey.Of(heir) }), 0)
}

func TestMistakesInDeclaredKeys(t *testing.T) {
	for keys, want := range map[string]string{
		"charges: many":       `1:23: error: "charges" takes a whole number from 0 to 1000000000, but has "many"`,
		"chrages: 1":          `1:14: error: unknown key "chrages" (did you mean "charges"?)`,
		"echoes: true":        `1:14: error: unknown key "echoes" (it is for rooms, and this is a thing)`,
		"motto: Onward":       `1:14: error: "motto" needs a living (add "living: true")`,
		"refill: {after: 1}":  `1:22: error: "refill" needs the key "from"`,
		"refill: {from: x}":   `1:14: error: "z/x" has no charges`,
		"refill: {from: sun}": `1:29: error: there is no thing "z/sun" (define it, or write zone/key for one in another zone)`,
	} {
		equal(t, keys, problemsWith(toyKeys, folder("things: {x: {"+keys+"}}")), "z/z.yaml:"+want)
	}
}

func TestAReloadNoticesDeclaredKeys(t *testing.T) {
	const before = "things: {wand: {refill: {from: well}}, well: {charges: 9, living: true, motto: Deep}}"
	for _, c := range []struct {
		from, to, changed string
		worksAlike        bool
	}{
		{"charges: 9, living: true", "living: true, charges: 9", "", true},
		{"Deep", "Cold", "z/well", true},
		{"9", "8", "z/wand z/well", false},
	} {
		loader := NewLoader(toyKeys)
		first := loadWith(t, loader, before)
		second := loadWith(t, loader, strings.Replace(before, c.from, c.to, 1))
		equal(t, c.to, ids(Changed(first, second)), c.changed)
		equal(t, c.to+" works alike", second.Templates["z/well"].WorksLike(first.Templates["z/well"]), c.worksAlike)
		equal(t, "the earlier set", refillKey.Of(first.Templates["z/wand"]).Charges, 9)
	}
}

func TestKeptKeys(t *testing.T) {
	set := loadWith(t, NewLoader(toyKeys), "things: {wand: {charges: 3, refill: {from: wand}}}")
	equal(t, "a wand's", set.Templates["z/wand"].KeptKeys(), KeptKeys{"charges": []byte("3")})
	equal(t, "a room's", set.Templates["z/start"].KeptKeys(), nil)

	for charges, want := range map[string]int64{`3`: 3, `"unreadable"`: 0} {
		kept := KeptKeys{"charges": []byte(charges), "forgotten": []byte(`[1]`)}
		var standIn Template
		set.RestoreKeys(&standIn, kept)
		equal(t, "charges", chargesKey.Of(&standIn), want)
		equal(t, "kept again", standIn.KeptKeys(), kept)
	}
}

func TestWrongDeclarationsPanic(t *testing.T) {
	for want, ext := range map[string]Extension{
		`the template key "charges" is declared twice`:        {Keys: []AnyKey{chargesKey, chargesKey}},
		`the template key "mass" is declared twice`:           {Keys: []AnyKey{&Key[bool]{Name: "mass", Shape: Boolean(), Help: "?"}}},
		`the template key "x" needs a Name, a Shape and Help`: {Keys: []AnyKey{&Key[bool]{Name: "x"}}},
		`the message "get.done" is declared twice`:            {Messages: []*message.Message{getDone, getDone}},
	} {
		func() {
			defer func() { equal(t, "panic", fmt.Sprint(recover()), "content: "+want) }()
			NewLoader(ext)
		}()
	}
}

func TestAllowTakesDeclaredCodes(t *testing.T) {
	files := folder("zone: {allow: flat}\nthings: {x: {allow: [flat, unused]}}")
	equal(t, "declared", problemsWith(Extension{Checks: []Check{{Code: "flat"}}}, files), "")
	equal(t, "undeclared", strings.Count(problemsWith(Extension{}, files), `but has "flat"`), 2)
}

func TestReference(t *testing.T) {
	ext := toyKeys
	ext.Messages = toyMessages.Messages
	ext.Checks = []Check{{Code: "flat", Help: "It has no charge."}, {Code: WarnUnknownTag, Help: "Or a wand does."}}
	tables := Reference(ext)

	names := map[string]string{}
	rows := map[string]KeyRow{}
	for _, row := range tables.Keys {
		names[row.In] = strings.TrimSpace(names[row.In] + " " + row.Name)
		rows[row.In+" "+row.Name] = row
	}
	delete(names, InTemplate)
	equal(t, "records", names, map[string]string{
		InFile:      "world messages zone rooms things doors windows materials help hints",
		"world":     "name banner start player rules mass_unit",
		"zone":      "name layout reset tidy draft allow",
		"materials": "vision hearing sound smell touch taste name",
		"detail":    "vision hearing sound smell touch taste aliases material details",
		"disguise":  "name short long keywords illustration",
		"spawn":     "thing count respawn max contents on_top wearing wielding",
		"exit":      "to long door doorway one_way hidden",
		"sides":     "name short long keywords illustration bolt",
		"refill":    "from after",
	})
	equal(t, "a key", rows["template echoes"], KeyRow{In: InTemplate, Name: "echoes", Kinds: []Kind{Room}, Help: "Whether it echoes."})
	equal(t, "a field", rows["refill from"], KeyRow{In: "refill", Name: "from", Required: true, Help: "What refills it."})

	helps := map[string]string{}
	for _, row := range tables.Warnings {
		helps[row.Code] += row.Help
	}
	equal(t, "a check", helps["flat"], "It has no charge.")
	equal(t, "a shared code", helps[WarnUnknownTag], "`accepts` lists a tag that no thing has. Or a wand does.")
}
