package content

import "slices"

// Check is a warning of `oxidusd check`: something legal, but probably not meant.
// Checks in several packages may share a code.
type Check struct {
	// Code is what `allow` names.
	Code string
	// Help says in a sentence when it is given.
	Help string
	// Find runs beside other checks, on a goroutine of its own.
	Find func(Survey)
}

// Survey is what a Check is given.
type Survey struct {
	Set *Set
	// Present holds the ids of the templates that come into play. Most checks pass over
	// the rest, which are unused or only extended.
	Present map[string]bool
	// Warn gives the warning at a template, unless it or its zone allows it.
	Warn func(t *Template, format string, args ...any)
}

// Checks returns those of the Extension that the set was loaded with.
func (s *Set) Checks() []Check { return s.grammar.extension.Checks }

// The codes of the warnings about a world as a whole, which package lint finds.
const (
	WarnUnreachable = "unreachable"
	WarnNoWayOut    = "no-way-out"
	WarnNoKey       = "no-key"
	WarnKeyLockedIn = "key-behind-lock"
	WarnLosableKey  = "losable-key"
	WarnTooHeavy    = "too-heavy"
	WarnUnnameable  = "unnameable"
	WarnUnnamed     = "unnamed"
	WarnExitLabel   = "exit-label"
	WarnCoordinates = "coordinates"
	WarnUnused      = "unused"
	WarnUnknownTag  = "unknown-tag"
	WarnTwoClaims   = "two-claims"
	WarnNoLock      = "no-lock"
)

var worldWarnings = []WarningRow{
	{WarnUnreachable, "No exit or script leads to the room from the start, or from the room of `recall`. Not given in draft zones, which players cannot cross."},
	{WarnNoWayOut, "No exit or script leads out of the room."},
	{WarnNoKey, "No key, lockpick, bolt or script that players can get at works the lock."},
	{WarnKeyLockedIn, "Each key to the lock lies behind it, or behind locks that wait on each other."},
	{WarnLosableKey, "A lock starts locked, and its key neither returns nor is made again by a respawn, a shop, a trade or a script."},
	{WarnNoLock, "Its script has `lock(self)`, but it is not `lockable`."},
	{WarnTooHeavy, "A thing that is not fixed, or a removable door, weighs more than a character can carry."},
	{WarnUnnameable, "It has no keyword, so players cannot refer to it."},
	{WarnUnnamed, "It has neither `short` nor `name`, so it is shown as \"something\"."},
	{WarnExitLabel, "An exit's label is nearly a compass direction, such as `nroth`."},
	{WarnCoordinates, "Two rooms of a zone lie at the same place."},
	{WarnUnused, "Nothing spawns, sells, hands over, hangs, extends or mentions the template or material. Or nothing uses a `.star` file."},
	{WarnUnknownTag, "`accepts` lists a tag that no thing has."},
	{WarnTwoClaims, "Two exits claim one way back, as in a copy of a zone. The one that had it keeps it."},
}

// The loader's warnings take no `allow`, since a space or a line break silences them.
const (
	warnComment   = "comment"
	warnKeyInText = "key-in-text"
)

var loaderWarnings = []WarningRow{
	{warnComment, "Unquoted text is followed by something like `#3`, which YAML drops. " +
		"Quotes or a space after `#` silence it, and `allow` does not."},
	{warnKeyInText, "A line of a `>` or `|` text looks like a key that is indented too far. " +
		"Breaking the line elsewhere silences it, and `allow` does not."},
}

// allowable returns the warnings that `allow` takes, with one row for each code.
func allowable(checks []Check) []WarningRow {
	rows := slices.Clone(worldWarnings)
	for _, check := range checks {
		if i := slices.IndexFunc(rows, func(row WarningRow) bool { return row.Code == check.Code }); i >= 0 {
			rows[i].Help += " " + check.Help
		} else {
			rows = append(rows, WarningRow{check.Code, check.Help})
		}
	}
	return rows
}

// warningCode takes one item of `allow`.
func warningCode(checks []Check, ofPacks []WarningRow) Shape[string] {
	var codes []string
	for _, row := range append(allowable(checks), ofPacks...) {
		if !slices.Contains(codes, row.Code) {
			codes = append(codes, row.Code)
		}
	}
	return Choice(codes...)
}
