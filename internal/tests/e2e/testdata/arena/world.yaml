world: {name: Arena, start: arena/shrine, player: arena/gladiator, rules: [rpg, referee]}
