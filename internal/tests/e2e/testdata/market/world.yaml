world: {name: Market, start: market/square, player: market/trader, rules: [excise]}
