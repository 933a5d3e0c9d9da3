package server

// descriptorLimit is zero, since Windows has no such limit.
func descriptorLimit() int { return 0 }
