package lint

import "github.com/oxidusd/oxidusd/internal/content"

// checkContests warns of exits that claim one way back.
func (c *checker) checkContests() {
	for _, contest := range c.set.Contests {
		if contest.IsCoin {
			continue // it matters only to what hands coins over
		}
		for _, id := range contest.Losers {
			c.warn(c.set.Templates[id], content.WarnTwoClaims,
				`%s (write "one_way: true" on this one's exit, or write the way back)`, contest.Describe(id))
		}
	}
}
