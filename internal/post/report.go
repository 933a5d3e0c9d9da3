package post

import (
	"fmt"

	"github.com/oxidusd/oxidusd/internal/world"
)

// Limits on the reports that wait for the staff.
const (
	MaxReports        = 500
	MaxReportsFromOne = 25
)

// Report is a player's word to the staff.
type Report struct {
	Message
	Kind string `json:"kind"` // bug, typo or idea
	Room string `json:"room"` // the template's id
}

// Reports is those that the staff have not cleared.
type Reports struct{ table *world.Table[Report] }

// key sorts as the numbers do.
func (r *Report) key() string { return fmt.Sprintf("%010d", r.Number) }

// File keeps a report, and returns its number.
func (r *Reports) File(report Report) (int, error) {
	if err := CheckLength(report.Text, MaxRunes); err != nil {
		return 0, err
	}
	all := r.All()
	switch {
	case len(all) >= MaxReports:
		return 0, limit("The staff have %d reports waiting, and can take no more for now.", MaxReports)
	case count(all, func(other Report) bool { return other.Author == report.Author }) >= MaxReportsFromOne:
		return 0, limit("You have %d reports waiting, which is the most until the staff have read them.", MaxReportsFromOne)
	}
	if report.Number = 1; len(all) > 0 {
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
