package commands

// commandWords returns the name of the built-in verb that each first word belongs to.
// Of several, that is the one named for the word, or else the first.
func commandWords(features []Feature) map[string]string {
	owners := map[string]string{}
	for _, f := range features {
		for _, chapter := range f.Chapters {
			for _, verb := range chapter.Verbs {
				for _, word := range verb.firstWords() {
					if owners[word] == "" || verb.Name == word {
						owners[word] = verb.Name
					}
				}
			}
		}
	}
	return owners
}
