package post

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/world"
)

func newOffice(t *testing.T) (*Office, *world.World) {
	set, _ := content.Load(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {name: Test, start: z/hall}")},
		"z/z.yaml":   {Data: []byte("rooms: {hall: {short: Hall}}")},
	}, nil)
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

func by(author int) Message {
	return Message{Author: strconv.Itoa(author), At: time.Unix(1e9, 0), Text: "hello"}
}

func TestLimits(t *testing.T) {
	tooLong := Message{Text: strings.Repeat("é", MaxRunes+1)}
	for name, c := range map[string]struct {
		most  int
		write func(o *Office, i int) (int, error)
	}{
		"letters in a box":   {MaxLetters, func(o *Office, i int) (int, error) { return o.Mail.Send("box", by(i)) }},
		"unread from one":    {MaxUnreadFromOne, func(o *Office, _ int) (int, error) { return o.Mail.Send("box", by(0)) }},
		"letters in a day":   {MaxLettersInADay, func(o *Office, i int) (int, error) { return o.Mail.Send(strconv.Itoa(i), by(0)) }},
		"notes from one":     {MaxNotesFromOne, func(o *Office, _ int) (int, error) { return o.Boards.Pin("hall", by(0)) }},
		"reports":            {MaxReports, func(o *Office, i int) (int, error) { return o.Reports.File(Report{Message: by(i)}) }},
		"reports from one":   {MaxReportsFromOne, func(o *Office, _ int) (int, error) { return o.Reports.File(Report{Message: by(0)}) }},
		"too long a letter":  {0, func(o *Office, _ int) (int, error) { return o.Mail.Send("box", tooLong) }},
		"too long a note":    {0, func(o *Office, _ int) (int, error) { return o.Boards.Pin("hall", tooLong) }},
		"too long a report":  {0, func(o *Office, _ int) (int, error) { return o.Reports.File(Report{Message: tooLong}) }},
		"too long a channel": {0, func(o *Office, _ int) (int, error) { return 0, o.Channels.Add("chat", tooLong) }},
	} {
		o, _ := newOffice(t)
		for i := range c.most + 1 {
			_, err := c.write(o, i)
			if _, limited := errors.AsType[Limit](err); limited != (i == c.most) {
				t.Fatalf("%s: number %d gives %v", name, i+1, err)
			}
		}
	}
}

func TestTheDaysQuotaComesBack(t *testing.T) {
	o, _ := newOffice(t)
	letter := by(0)
	for i := range 2 * MaxLettersInADay {
		if i == MaxLettersInADay {
			letter.At = letter.At.Add(24 * time.Hour)
		}
		if _, err := o.Mail.Send(strconv.Itoa(i), letter); err != nil {
			t.Fatalf("letter %d: %v", i+1, err)
		}
	}
}

func TestBoardsAndChannelsKeepOnlyTheNewest(t *testing.T) {
	o, w := newOffice(t)
	for i := range 200 {
		_, err := o.Boards.Pin(w.Start().ID(), by(i))
		_, errGone := o.Boards.Pin("destroyed"+strconv.Itoa(i), by(i))
		if err := errors.Join(err, errGone, o.Channels.Add("chat", by(i))); err != nil {
			t.Fatal(err)
		}
	}
	for name, kept := range map[string][]Message{"board": o.Boards.Notes("hall"), "channel": o.Channels.History("chat")} {
		if first, last := kept[0].Author, kept[len(kept)-1].Author; first != "150" || last != "199" {
			t.Errorf("the %s has from %s to %s", name, first, last)
		}
	}
	if boards, lines := o.Boards.notes.Len(), o.Channels.lines.Len(); boards > 4 || lines != MaxHistory {
		t.Errorf("%d rows of boards, and %d of lines", boards, lines)
	}
}
