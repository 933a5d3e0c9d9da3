world: {name: Proving Ground, start: yard/gate, player: yard/carter}
