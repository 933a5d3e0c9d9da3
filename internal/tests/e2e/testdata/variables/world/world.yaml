world: {name: The Attic, start: attic/attic}
