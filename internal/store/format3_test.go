package store

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/world"
)

// afterStep runs a step over records, each given as "TABLE/KEY=JSON", and returns
// all that there are then, in the same form.
func afterStep(t *testing.T, step step, records ...string) (after []string) {
	t.Helper()
	s := openSmall(t, t.TempDir())
	for _, record := range records {
		table, rest, _ := strings.Cut(record, "/")
		key, value, _ := strings.Cut(rest, "=")
		must(t, s.Commit([]world.Record{{Table: table, Key: key, Value: json.RawMessage(value)}}))
	}
	must(t, step(&migration{meta: s.meta, store: s}))
	must(t, s.scanAll(func(n name, value []byte) error {
		after = append(after, n.table+"/"+n.key+"="+string(value))
		return nil
	}))
	return after
}

func TestFormat3SeparatesPartsAndVariables(t *testing.T) {
	got := afterStep(t, separateParts,
		`things/ada={"template":"z/p","used":9007199254740993,"traits":{"character":{"name":"<Ada>"},"vars":{"n":"1"}}}`,
		`things/bell={"template":"z/bell","traits":{"vars":{"\ttimers":"rust\n\n","odd":"1 +"}}}`,
		`things/bo={"template":"z/p"}`,
		`settings/ada={"width":70,"ignored":["bo"],"left":["chat"]}`,
		`settings/bo={"brief":true}`,
		`settings/gone={"ignored":["bo"]}`,
		`explored/ada=[[0,98]]`,
		`explored/gone=[[0,1]]`,
		`templates/thing z/bell={"id":"z/bell","parts":{"mass":5,"price":9007199254740993,"board":true}}`,
		`templates/thing z/p={"id":"z/p","parts":{}}`,
	)
	want := []string{
		`parts/ada channels left=["chat"]`,
		`parts/ada explored=[[0,98]]`,
		`parts/ada ignored=["bo"]`,
		`parts/ada settings={"width":70}`,
		`parts/bell script timers=["rust",""]`,
		`parts/bo settings={"brief":true}`,
		`templates/thing z/bell={"id":"z/bell","keys":{"board":true,"price":9007199254740993},"parts":{"mass":5}}`,
		`templates/thing z/p={"id":"z/p","parts":{}}`,
		`things/ada={"template":"z/p","traits":{"character":{"name":"<Ada>"}},"used":9007199254740993}`,
		`things/bell={"template":"z/bell"}`,
		`things/bo={"template":"z/p"}`,
		`variables/ada n=1`,
		`variables/bell odd="1 +"`,
	}
	if got, want := strings.Join(got, "\n"), strings.Join(want, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
