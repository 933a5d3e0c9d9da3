package simulation

import (
	"fmt"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
)

const dawnHour, duskHour = 6, 20

// dial is the part of World.Time that a client does not count for itself. It is zero without a clock.
type dial struct {
	Day, Hour int64
	Period    string
}

func (s *run) readDial() dial { return recode[dial](s.freshPanel("World.Time", s.game.World.Start())) }

// readMinutes returns the game's time as a count of its minutes, or 0 without a clock.
func (s *run) readMinutes() int64 {
	now := recode[struct{ Day, Hour, Minute int64 }](s.freshPanel("World.Time", s.game.World.Start()))
	return (now.Day*24+now.Hour)*60 + now.Minute
}

// checkPace holds the game's minutes that passed in a wait to the length of its day. They never go back.
func (s *run) checkPace(minutes int64, waited time.Duration) error {
	if s.edition.on("lose clock") {
		return nil
	}
	day := 11 * time.Minute
	if s.edition.on("slow clock") {
		day = 17 * time.Minute
	}
	if want := int64(max(waited, 0) * 24 * 60 / day); minutes != want && minutes != want+1 {
		return fmt.Errorf("in %v the clock went on %d minutes, not %d", waited, minutes, want)
	}
	return nil
}

// skyLight returns what the manual says falls outdoors at an hour.
func (e edition) skyLight(hour int64) content.Lux {
	switch {
	case e.on("lose clock") || hour > dawnHour && hour < duskHour:
		return 1000 * content.OneLux
	case hour == dawnHour:
		return 100 * content.OneLux
	case hour == duskHour:
		return 10 * content.OneLux
	case e.on("dusk"):
		return 0
	}
	return 6 * content.OneLux
}

// checkSky is for when the game has done all that is due.
func (s *run) checkSky() error {
	now := s.readDial()
	if got, want := s.game.World.Sky().Light, s.edition.skyLight(now.Hour); got != want {
		return fmt.Errorf("at %+v the sky gives %d, not %d", now, got, want)
	}
	return s.checkDusk(now)
}

func (s *run) noteDusk(*commands.Call, script.Args) (any, error) {
	s.dusks++
	s.tally["dusk"]++
	return nil, nil
}

// checkDusk wants `at` to have run once if any dusk has passed since it last could, and otherwise not at all.
func (s *run) checkDusk(now dial) error {
	ran := s.dusks
	s.dusks = 0
	want := 0
	if !s.edition.on("lose clock") && !s.edition.on("lose pack") {
		day := now.Day
		if now.Hour < duskHour {
			day--
		}
		switch {
		case !s.books.isDuskKnown:
			want = min(ran, 1) // it does if this is the very moment
		case day > s.books.lastDusk:
			want = 1
		}
		s.books.lastDusk = max(s.books.lastDusk, day)
		s.books.isDuskKnown = true
	}
	if ran != want {
		return fmt.Errorf("by %+v dusk has come %d times, not %d", now, ran, want)
	}
	return nil
}
