package commands

var quit = Verb{
	Name:    "quit",
	Grammar: []string{"quit|logout"},
	Help:    "Leave the game. You keep your belongings, and come back to the same place.",
	Exact:   true,
	Run: func(c *Call) error {
		if c.Player != nil {
			c.Player.leaving = true
		}
		return nil
	},
}
