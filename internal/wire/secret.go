package wire

// CleanedLine is a Line whose text lacks some of what was typed. dropped is any
// one of the characters that it lacks, or empty if there are none.
func CleanedLine(text, dropped string) Input {
	in := Input{Kind: Line, Text: text}
	if dropped != "" {
		in.Data = []byte(dropped)
	}
	return in
}

// Secret returns a Line as the answer to a SecretPrompt. Cleaning would make two
// passwords into one, so what it dropped is added for the password's check to refuse.
func (in Input) Secret() string { return in.Text + string(in.Data) }
