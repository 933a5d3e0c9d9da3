package calendar

import "github.com/oxidusd/oxidusd/internal/text/message"

var (
	atMidnight  = messages.Add("time.midnight", "midnight")
	atNoon      = messages.Add("time.noon", "noon")
	inMorning   = messages.Add("time.morning", "{time} in the morning", "time")
	inAfternoon = messages.Add("time.afternoon", "{time} in the afternoon", "time")
	inEvening   = messages.Add("time.evening", "{time} in the evening", "time")
	atNight     = messages.Add("time.night", "{time} at night", "time")
)

// inWords returns a time of day as "noon" or "8:05 in the evening".
func inWords(t gameTime) message.Filled {
	switch timeOfDay := t % day; {
	case timeOfDay < minute:
		return atMidnight.With()
	case timeOfDay < hour:
		return atNight.With(t.onDial())
	case timeOfDay < noon:
		return inMorning.With(t.onDial())
	case timeOfDay < noon+minute:
		return atNoon.With()
	case timeOfDay < 18*hour:
		return inAfternoon.With(t.onDial())
	case timeOfDay < 21*hour:
		return inEvening.With(t.onDial())
	}
	return atNight.With(t.onDial())
}
