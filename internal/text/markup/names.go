package markup

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// SenseNamed returns the channel of that name, in any case.
func SenseNamed(name string) (Sense, bool) {
	switch strings.ToLower(name) {
	case "vision", "sight":
		return Vision, true
	case "hearing", "sound":
		return Hearing, true
	case "smell":
		return Smell, true
	case "touch", "feel":
		return Touch, true
	case "taste":
		return Taste, true
	}
	return 0, false
}

// colorNames is in the order of the constants, from Black.
func colorNames() []string {
	return []string{
		"black", "red", "green", "yellow", "blue", "magenta", "cyan", "white", "gray",
		"bright-red", "bright-green", "bright-yellow", "bright-blue", "bright-magenta", "bright-cyan", "bright-white",
	}
}

// ColorNamed reads "#rrggbb" or the name of a terminal colour, in any case.
// "bright-red" may also be written with a space, an underscore or neither.
func ColorNamed(name string) (Color, bool) {
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		rgb, err := strconv.ParseUint(digits, 16, 24)
		if err != nil || len(digits) != len("rrggbb") {
			return 0, false
		}
		return rgbFlag | Color(rgb), true
	}
	name = strings.ToLower(name)
	if base, ok := strings.CutPrefix(name, "bright"); ok {
		name = "bright-" + strings.TrimLeft(base, " -_")
	}
	if name == "grey" || name == "bright-black" {
		return Gray, true
	}
	c := Color(1 + slices.Index(colorNames(), name))
	return c, c != 0
}

// String returns the name that ColorNamed reads, or "" for the client's own colour.
func (c Color) String() string {
	if r, g, b, ok := c.RGB(); ok {
		return fmt.Sprintf("#%02x%02x%02x", r, g, b)
	}
	if c < Black || c > BrightWhite {
		return ""
	}
	return colorNames()[c-Black]
}
