package content

// linkCoins checks that each currency has one value.
func (k *linker) linkCoins() {
	k.coins = map[string]*entry{}
	for _, e := range k.ordered {
		if e.Currency == "" {
			continue
		}
		first := k.coins[e.Currency]
		if first == nil {
			k.coins[e.Currency] = e
		} else if first.Value != e.Value && !first.draft.doubtful && !e.draft.doubtful {
			k.problems.errorf(e.draft.ownPos("currency", "value"), CodeContradiction,
				"the currency %s has the value %d here, but %d in %s (give it another name)",
				quoted(e.Currency), e.Value, first.Value, quoted(first.ID))
		}
	}
}
