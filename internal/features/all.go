// Package features lists what the game is made of. Each feature is one folder below
// this one, and imports no other.
package features

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features/admin"
	"github.com/oxidusd/oxidusd/internal/features/calendar"
	"github.com/oxidusd/oxidusd/internal/features/carry"
	"github.com/oxidusd/oxidusd/internal/features/creatures"
	"github.com/oxidusd/oxidusd/internal/features/doors"
	"github.com/oxidusd/oxidusd/internal/features/help"
	"github.com/oxidusd/oxidusd/internal/features/liquids"
	"github.com/oxidusd/oxidusd/internal/features/look"
	"github.com/oxidusd/oxidusd/internal/features/maps"
	"github.com/oxidusd/oxidusd/internal/features/ownership"
	"github.com/oxidusd/oxidusd/internal/features/post"
	"github.com/oxidusd/oxidusd/internal/features/posture"
	"github.com/oxidusd/oxidusd/internal/features/prefs"
	"github.com/oxidusd/oxidusd/internal/features/questions"
	"github.com/oxidusd/oxidusd/internal/features/shops"
	"github.com/oxidusd/oxidusd/internal/features/staff"
	"github.com/oxidusd/oxidusd/internal/features/stats"
	"github.com/oxidusd/oxidusd/internal/features/talk"
	"github.com/oxidusd/oxidusd/internal/features/travel"
)

// All returns the features. Their order is that of their listeners, of their lines in a
// description, and of their verbs in a chapter of help that they share.
func All() []commands.Feature {
	return []commands.Feature{
		look.Feature,
		carry.Feature,
		doors.Feature,
		travel.Feature,
		creatures.Feature,
		shops.Feature,
		talk.Feature,
		post.Feature,
		maps.Feature,
		posture.Feature,
		liquids.Feature,
		ownership.Feature,
		stats.Feature,
		calendar.Feature,
		questions.Feature,
		help.Feature,
		prefs.Feature,
		staff.Feature,
		admin.Feature,
	}
}

// Extension returns all that the features add to a world's files, with a new script compiler.
func Extension() content.Extension { return commands.Extension(All()) }
