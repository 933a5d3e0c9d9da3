package post

// These are exported until the verbs that use them are in this package.
var (
	BoardKey = boardKey
)
