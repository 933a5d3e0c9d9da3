package content

// linkMoney checks coins, shops and trades, and tells the ids that shops buy from tags.
func (k *linker) linkMoney() {
	coins, tags := map[string]*entry{}, map[string]bool{}
	for _, e := range k.ordered {
		for _, tag := range e.Tags {
			tags[tag] = true
		}
		if e.Currency == "" {
			continue
		}
		if first := coins[e.Currency]; first == nil {
			coins[e.Currency] = e
		} else if first.Value != e.Value && !first.draft.doubtful && !e.draft.doubtful {
			k.problems.errorf(e.draft.ownPos("currency", "value"), codeContradiction, "the currency %s has the value %d here, but %d in %s (give it another name)",
				quoted(e.Currency), e.Value, first.Value, quoted(first.ID))
		}
	}
	for _, e := range k.ordered {
		for _, trade := range e.Gives {
			k.checkPortable(e.draft.posOf("gives"), trade.For)
			k.checkPortable(e.draft.posOf("gives"), trade.Thing)
		}
		if e.Shop == nil {
			continue
		}
		if len(coins) == 0 {
			k.problems.errorf(e.draft.posOf("shop"), codeReference, `a shop needs coins, and the world has none (add a thing with "currency")`)
		}
		k.linkShop(e, tags)
	}
}

func (k *linker) checkPortable(pos Pos, id string) {
	if thing := k.find(id, Thing); thing != nil && (thing.Fixed || thing.Enterable || thing.Living) {
		k.problems.errorf(pos, codeContradiction, "%s cannot change hands (it is fixed, a vessel or a living)", quoted(id))
	}
}

func (k *linker) linkShop(keeper *entry, tags map[string]bool) {
	pos := keeper.draft.posOf("shop")
	for _, id := range keeper.Shop.Sells {
		k.checkPortable(pos, id)
		if thing := k.find(id, Thing); thing != nil && thing.Price == 0 && !thing.draft.doubtful {
			k.problems.errorf(pos, codeContradiction, `%s is for sale but has no price (give it "price")`, quoted(id))
		}
	}
	shop := *keeper.Shop
	shop.Buys = nil
	for _, wanted := range keeper.Shop.Buys {
		// An inherited shop means the things of the zone that wrote it.
		id, tag := FullID(ZoneOf(pos.File), wanted), lowerWords(wanted)
		isThing := k.find(id, Thing) != nil
		switch {
		case isThing:
			shop.Buys = append(shop.Buys, id)
		case id == wanted && !tags[tag]:
			k.problems.errorf(pos, codeReference, "there is no thing %s%s", quoted(id), k.hintFor(reference{id, pos, Thing}, ""))
		}
		if !isThing || tags[tag] {
			shop.Buys = append(shop.Buys, tag)
		}
	}
	keeper.links.shop = &shop
}
