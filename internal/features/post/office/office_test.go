package office

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

func newOffice(t *testing.T) (*Office, *world.World) {
	set, _ := content.Load(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {name: Test, start: z/hall}")},
		"z/z.yaml":   {Data: []byte("rooms: {hall: {short: Hall}}")},
	}, content.Extension{})
	saved := store.NewMemory()
	w, err := world.Load(world.NewPlan(set, nil), saved, time.Time{}, world.Options{NewID: func() string { return "hall" }})
	if err != nil {
		t.Fatal(err)
	}
	o, err := Open(w, saved)
	if err != nil {
		t.Fatal(err)
	}
	return o, w
}

func by(author int) Post {
	return Post{Author: strconv.Itoa(author), At: time.Unix(1e9, 0), Text: "hello"}
}

func TestLimits(t *testing.T) {
	tooLong := Post{Text: strings.Repeat("é", MaxRunes+1)}
	for name, c := range map[string]struct {
		most  int
		write func(o *Office, i int) (int, error)
	}{
		"letters in a box": {3 * CrowdedMailbox, func(o *Office, i int) (int, error) { return o.Mail.Send("box", by(i), Regular) }},
		"unread from one":  {MaxUnreadFromOne, func(o *Office, _ int) (int, error) { return o.Mail.Send("box", by(0), Regular) }},
		"letters in a day": {MaxInADay, func(o *Office, i int) (int, error) { return o.Mail.Send(strconv.Itoa(i), by(0), Regular) }},
		"notes from one":   {MaxNotesFromOne, func(o *Office, _ int) (int, error) { return o.Boards.Pin("hall", by(0), Regular) }},
		"notes on a board": {3 * CrowdedBoard, func(o *Office, i int) (int, error) { return o.Boards.Pin("hall", by(i), Regular) }},
		"newcomers' notes": {2 * CrowdedBoard, func(o *Office, i int) (int, error) { return o.Boards.Pin("hall", by(i), Newcomer) }},
		"notes in a day":   {MaxInADay, func(o *Office, i int) (int, error) { return o.Boards.Pin(strconv.Itoa(i), by(0), Regular) }},
		"an address's notes in a day": {MaxInADayFromAddress, func(o *Office, i int) (int, error) {
			return o.Boards.Pin(strconv.Itoa(i), Post{Author: strconv.Itoa(i), Origin: "a", At: by(i).At}, Regular)
		}},
		"reports":            {3 * CrowdedReports, func(o *Office, i int) (int, error) { return o.Reports.File(Report{Post: by(i)}, Regular) }},
		"reports from one":   {MaxReportsFromOne, func(o *Office, _ int) (int, error) { return o.Reports.File(Report{Post: by(0)}, Regular) }},
		"too long a letter":  {0, func(o *Office, _ int) (int, error) { return o.Mail.Send("box", tooLong, Regular) }},
		"too long a note":    {0, func(o *Office, _ int) (int, error) { return o.Boards.Pin("hall", tooLong, Regular) }},
		"too long a report":  {0, func(o *Office, _ int) (int, error) { return o.Reports.File(Report{Post: tooLong}, Regular) }},
		"too long a channel": {0, func(o *Office, _ int) (int, error) { return 0, o.Channels.Add("chat", tooLong) }},
	} {
		o, _ := newOffice(t)
		for i := range c.most + 1 {
			_, err := c.write(o, i)
			if _, limited := errors.AsType[message.Filled](err); limited != (i == c.most) {
				t.Fatalf("%s: number %d gives %v", name, i+1, err)
			}
		}
	}
}

func TestTheDaysQuotaComesBack(t *testing.T) {
	o, _ := newOffice(t)
	letter := by(0)
	for i := range 2 * MaxInADay {
		if i == MaxInADay {
			letter.At = letter.At.Add(24 * time.Hour)
		}
		if _, err := o.Mail.Send(strconv.Itoa(i), letter, Regular); err != nil {
			t.Fatalf("letter %d: %v", i+1, err)
		}
	}
}

func TestBoardsAndChannelsKeepOnlyTheNewest(t *testing.T) {
	o, w := newOffice(t)
	for i := range 200 {
		note := by(i)
		note.At = note.At.AddDate(0, 0, i)
		_, err := o.Boards.Pin(w.Start().ID(), note, Regular)
		_, errGone := o.Boards.Pin("destroyed"+strconv.Itoa(i), by(i), Regular)
		if err := errors.Join(err, errGone, o.Channels.Add("chat", by(i))); err != nil {
			t.Fatal(err)
		}
	}
	for wantFirst, kept := range map[string][]Post{"50": o.Boards.Notes("hall"), "150": o.Channels.History("chat")} {
		if first, last := kept[0].Author, kept[len(kept)-1].Author; first != wantFirst || last != "199" {
			t.Errorf("from %s to %s is kept, want from %s", first, last, wantFirst)
		}
	}
	if boards, lines := o.Boards.notes.Len(), o.Channels.lines.Len(); boards > 4 || lines != MaxHistory {
		t.Errorf("%d rows of boards, and %d of lines", boards, lines)
	}
}
