package office

import (
	"fmt"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Limits on the reports that wait for the staff.
const (
	CrowdedReports        = 500
	MaxReportsFromOne     = 25
	MaxReportsFromAddress = 50
)

var reportShares = shares{
	crowdedAt:      CrowdedReports,
	fromWriter:     MaxReportsFromOne,
	fromAddress:    MaxReportsFromAddress,
	writerHasMost:  Messages.Add("report.limit", "You have {most} reports waiting, which is the most until the staff have read them.", "most"),
	addressHasMost: Messages.Add("report.address_limit", "Your address has {most} reports waiting, which is the most until the staff have read them.", "most"),
	crowded:        Messages.Add("report.crowded", "The staff have many reports waiting, with some from you or your address already."),
	full:           Messages.Add("report.full", "The staff have too many reports waiting, and can take no more for now."),
}

// Report is a player's word to the staff.
type Report struct {
	Post
	Kind string `json:"kind"` // bug, typo or idea
	Room string `json:"room"` // the template's id
}

// Reports is those that the staff have not cleared.
type Reports struct{ table *world.Table[Report] }

// key sorts as the numbers do.
func (r *Report) key() string { return fmt.Sprintf("%010d", r.Number) }

// File keeps a report, and returns its number.
func (r *Reports) File(report Report, standing Standing) (int, error) {
	if err := commands.CheckLength(report.Text, MaxRunes); err != nil {
		return 0, err
	}
	all := r.All()
	waiting := make([]Post, len(all))
	for i, other := range all {
		waiting[i] = other.Post
	}
	if err := reportShares.check(report.Post, standing, len(waiting), waiting); err != nil {
		return 0, err
	}
	report.Number = 1
	if len(all) > 0 {
		report.Number = all[len(all)-1].Number + 1
	}
	r.table.Put(report.key(), report)
	return report.Number, nil
}

// Len returns how many are waiting.
func (r *Reports) Len() int { return r.table.Len() }

// All returns them, oldest first.
func (r *Reports) All() []Report {
	all := make([]Report, r.Len())
	for i, key := range r.table.Keys() {
		all[i], _ = r.table.Get(key)
	}
	return all
}

// Clear removes the reports that match, and counts them.
func (r *Reports) Clear(matches func(Report) bool) int {
	before := r.Len()
	r.table.DeleteFunc(func(key string) bool {
		report, _ := r.table.Get(key)
		return matches(report)
	})
	return before - r.Len()
}
