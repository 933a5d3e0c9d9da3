package english

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	day  = 24 * time.Hour
	week = 7 * day
)

var timeUnits = map[string]time.Duration{
	"ns": time.Nanosecond, "us": time.Microsecond, "µs": time.Microsecond, "ms": time.Millisecond,
	"s": time.Second, "sec": time.Second, "secs": time.Second, "second": time.Second, "seconds": time.Second,
	"m": time.Minute, "min": time.Minute, "mins": time.Minute, "minute": time.Minute, "minutes": time.Minute,
	"h": time.Hour, "hr": time.Hour, "hrs": time.Hour, "hour": time.Hour, "hours": time.Hour,
	"d": day, "day": day, "days": day,
	"w": week, "week": week, "weeks": week,
}

var numberAndUnit = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)\s*(\pL+)\s*`)

// ParseDuration reads "90s", "1h30m", "2w" or "1.5 days", in any case. Only "0" needs no
// unit. It takes nothing negative, and callers apply their own bounds.
func ParseDuration(s string) (time.Duration, bool) {
	if s == "" || s == "0" {
		return 0, s == "0"
	}
	var nanoseconds float64
	for rest := strings.ToLower(s); rest != ""; {
		part := numberAndUnit.FindStringSubmatch(rest)
		if part == nil || timeUnits[part[2]] == 0 {
			return 0, false
		}
		number, _ := strconv.ParseFloat(part[1], 64) // too large is infinite
		nanoseconds += number * float64(timeUnits[part[2]])
		rest = rest[len(part[0]):]
	}
	if nanoseconds >= math.MaxInt64 {
		return 0, false
	}
	return time.Duration(math.Round(nanoseconds)), true
}

// Duration returns d in its largest whole unit, from seconds to days:
// "3 minutes".
func Duration(d time.Duration) string {
	size, unit := time.Second, "second"
	switch {
	case d >= day:
		size, unit = day, "day"
	case d >= time.Hour:
		size, unit = time.Hour, "hour"
	case d >= time.Minute:
		size, unit = time.Minute, "minute"
	}
	n := int64(max(d, 0) / size)
	if n != 1 {
		unit += "s"
	}
	return strconv.FormatInt(n, 10) + " " + unit
}
