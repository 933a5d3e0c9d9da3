world: {name: Quayside, start: quay/store, player: quay/hand, mass_unit: kg}
