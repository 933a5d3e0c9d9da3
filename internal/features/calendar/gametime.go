package calendar

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// gameTime is seconds of the game's own time. As an instant it counts from the midnight
// that begins day 1, and as a time of day from any midnight.
type gameTime int64

const (
	minute gameTime = 60
	hour            = 60 * minute
	noon            = 12 * hour
	day             = 24 * hour
)

func (t gameTime) dayNumber() int64 { return int64(t/day) + 1 }

func (t gameTime) hour() int { return int(t % day / hour) }

func (t gameTime) minute() int { return int(t % hour / minute) }

// since returns how long ago it last was a time of day. That is 0 if it is so now.
func (t gameTime) since(timeOfDay gameTime) gameTime { return ((t-timeOfDay)%day + day) % day }

// digits returns the time of day as "8:05" or "20:00".
func (t gameTime) digits() string { return fmt.Sprintf("%d:%02d", t.hour(), t.minute()) }

// onDial returns the time of day as a dial of twelve hours shows it: "8" or "8:05".
func (t gameTime) onDial() string {
	t %= noon
	if t < hour {
		t += noon
	}
	return strings.TrimSuffix(t.digits(), ":00")
}

var writtenTime = regexp.MustCompile(`^(\d\d?)(?::([0-5]\d))? ?(am|pm)?$`)

// parseTimeOfDay reads "6", "18:30", "6:30 pm", "noon" or "midnight".
func parseTimeOfDay(written string) (gameTime, bool) {
	written = strings.ToLower(written)
	switch written {
	case "noon":
		return noon, true
	case "midnight", "24", "24:00":
		return 0, true
	}
	parts := writtenTime.FindStringSubmatch(written)
	if parts == nil {
		return 0, false
	}
	hours, _ := strconv.Atoi(parts[1])
	minutes, _ := strconv.Atoi(parts[2]) // 0 if they are left out
	t := gameTime(hours)*hour + gameTime(minutes)*minute
	isOnDial := hours >= 1 && hours <= 12
	switch parts[3] {
	case "am":
		return t % noon, isOnDial
	case "pm":
		return t%noon + noon, isOnDial
	}
	return t, t < day
}

// epoch ties the game's time to real time. It is saved.
type epoch struct {
	// Real is when the game's time was Game, in Unix milliseconds.
	Real int64    `json:"real"`
	Game gameTime `json:"game"`
	// DayLength is the real milliseconds of a day since then.
	DayLength int64 `json:"day_length"`
}

// at returns the game's time at a real one. Before the epoch it stands still.
func (e epoch) at(now time.Time) gameTime {
	passed := max(now.UnixMilli()-e.Real, 0)
	return e.Game + gameTime(passed)*day/gameTime(e.DayLength)
}
