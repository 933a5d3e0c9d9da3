package commands

// Moments returns the times of day that scripts have passed to `at`, each once and as it was written.
func (g *Game) Moments() []string { return nil }

// Strike says, within the action in hand, that one of the Moments has come. The
// scripts' functions run afterwards, each as an action of its own, even after a crash.
func (g *Game) Strike(moment string) {}
