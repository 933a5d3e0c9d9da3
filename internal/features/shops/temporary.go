package shops

// These are exported until the verbs that use them are in this package.
var (
	PriceKey   = priceKey
	ShopKey    = shopKey
	GivesKey   = givesKey
	Checks     = checks
	Attributes = attributes
	NewMarket  = newMarket
)

// Market is exported likewise.
type Market = market
