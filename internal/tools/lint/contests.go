package lint

import "github.com/oxidusd/oxidusd/internal/content"

func (c *checker) checkContests() {
	for _, contest := range c.set.Contests {
		advice := `write "one_way: true" on this one's exit, or write the way back`
		if contest.IsCoin {
			advice = "use that coin in place of this one"
		}
		for _, id := range contest.Losers {
			c.warn(c.set.Templates[id], content.WarnTwoClaims, "%q and %q both claim %s, and %[2]q has it (%[4]s)", id, contest.Winner, contest.Prize, advice)
		}
	}
}
