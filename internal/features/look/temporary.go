package look

// These are exported until the verbs that use them are in this package.
var (
	Checks = checks
)
