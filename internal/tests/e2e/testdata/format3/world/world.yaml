world: {name: The Drovers, start: inn/taproom, player: inn/guest}
