package commands

// Host is what verbs need of the server around the game.
type Host interface{}
