world: {name: The Mill, start: mill/floor, player: mill/visitor}
