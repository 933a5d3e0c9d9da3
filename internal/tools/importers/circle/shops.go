package circle

import (
	"math"
	"slices"

	"go.yaml.in/yaml/v4"
)

// openShops gives each shop to its keeper.
func (c *converter) openShops(shops table[*shop]) {
	tagged := map[string]bool{}
	for _, o := range c.objects {
		for _, tag := range o.tags() {
			tagged[tag] = tagged[tag] || !o.isMoney()
		}
	}
	for _, sh := range shops.sorted() {
		sh.buys = slices.DeleteFunc(sh.buys, func(itemType int) bool { return !tagged[typeTag(itemType)] || sh.pays < 0.001 })
		sh.products = slices.DeleteFunc(sh.products, func(vnum int) bool {
			o := c.objects[vnum]
			isUnusable := o == nil || o.isMoney() || o.isFixed()
			if isUnusable {
				c.report.lose(shopWare, sh)
			}
			return isUnusable
		})
		if keeper := c.mobiles[sh.keeper]; keeper == nil || len(sh.products)+len(sh.buys) == 0 {
			c.report.lose(shopUnusable, sh)
		} else {
			c.assignKeeper(sh, keeper)
		}
	}
}

func (c *converter) assignKeeper(sh *shop, keeper *mobile) {
	c.report.lose(shopManners, sh)
	if sh.isPicky {
		c.report.lose(shopPicky, sh)
	}
	// If no shop sells below cost and none pays above it, no round of trades makes money.
	if sh.markup < 1 && len(sh.products) > 0 || sh.pays > 1 && len(sh.buys) > 0 {
		c.report.mend(shopMargin, sh)
	}
	sh.markup = min(max(sh.markup, 1), maxMarkup)
	sh.pays = min(max(sh.pays, 0), 1)
	if first := keeper.shop; first != nil {
		first.products = append(first.products, sh.products...)
		first.buys = append(first.buys, sh.buys...)
		c.report.mend(shopShared, sh)
	} else {
		keeper.shop = sh
		sh.sells = map[*object]bool{}
		c.report.Shops++
	}
	for _, vnum := range sh.products {
		o := c.objects[vnum]
		keeper.shop.sells[o] = true
		if o.cost <= 0 {
			o.cost = 1
			c.report.mend(shopUnpriced, o)
		}
	}
}

func (c *converter) shopNode(keeper *mobile) mapping {
	sh := keeper.shop
	m := newMapping()
	var sells []*yaml.Node
	for _, vnum := range distinct(sh.products) {
		o := c.objects[vnum]
		sells = append(sells, commented(textNode(o.idFrom(keeper.zone)), o.short))
	}
	var buys []string
	for _, itemType := range distinct(sh.buys) {
		buys = append(buys, typeTag(itemType))
	}
	m.set("sells", sells)
	m.set("buys", buys)
	m.set("markup", thousandths(sh.markup))
	if len(buys) > 0 {
		m.set("pays", thousandths(sh.pays))
	}
	return m
}

func thousandths(x float64) float64 { return math.Round(x*1000) / 1000 }

// distinct returns the first of each value, in order.
func distinct[T comparable](values []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(slices.Clone(values), func(v T) bool {
		wasSeen := seen[v]
		seen[v] = true
		return wasSeen
	})
}
