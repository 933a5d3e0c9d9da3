package message

import (
	"regexp"
	"strings"
)

var possessiveEnding = regexp.MustCompile(`^['’]s\b`)

// readNeighbours settles the fields whose form depends on what follows them: the name in
// "{actor}'s", and the pronoun in "{it} {fall}".
func readNeighbours(sentence Sentence) Sentence {
	for i := 0; i+1 < len(sentence); i++ {
		piece, next := &sentence[i], &sentence[i+1]
		switch {
		case next.Kind != Plain:
		case piece.Kind.isName():
			piece.Possessive = possessiveEnding.FindString(next.Text)
			next.Text = next.Text[len(piece.Possessive):]
		case piece.Kind == It && isVerbAfter(sentence, i):
			piece.Kind = They
		}
	}
	return sentence
}

var endsClause = regexp.MustCompile(`[.!?,;:"“(]|\b(and|or|but|that|as|while|when|if)\b`)

// findSubjects gives a Subject to each name that follows a name and its verb in one clause.
func findSubjects(sentence Sentence) Sentence {
	subject := Plain
	for i := range sentence {
		switch piece := &sentence[i]; {
		case piece.Kind == Plain && endsClause.MatchString(piece.Text):
			subject = Plain
		case !piece.Kind.isName() || piece.Possessive != "":
		case isVerbAfter(sentence, i):
			subject = piece.Kind
		default:
			piece.Subject = subject
		}
	}
	return sentence
}

// isVerbAfter reports whether only adverbs stand between a piece and a verb.
func isVerbAfter(sentence Sentence, i int) bool {
	for _, piece := range sentence[i+1:] {
		if piece.Kind != Plain {
			return piece.Kind == Verb
		}
		for word := range strings.FieldsSeq(piece.Text) {
			if !isAdverb(word) {
				return false
			}
		}
	}
	return false
}

var joinsVerbs = regexp.MustCompile(`\b(and|or|but|then|yet)\b|[,;] *$`)

// shareSubjects has the second verb of "{Actor} {grab} {object} and {grin}" agree with
// the actor, and the verb of "{Actor} and {other} {hug}" with both. Only messages get
// this: a script's verb always goes by what was named last.
func shareSubjects(sentence Sentence) Sentence {
	hasVerb, joined := false, false
	for i := range sentence {
		switch piece := &sentence[i]; piece.Kind {
		case Plain:
			joined = joined || joinsVerbs.MatchString(piece.Text)
		case Verb:
			if hasVerb && joined {
				piece.Agrees = AsTheLastVerb
			} else if !hasVerb && opensWithTwoSubjects(sentence) {
				piece.Agrees = WithSeveral
			}
			hasVerb, joined = true, false
		default:
			joined = false
		}
	}
	return sentence
}

func opensWithTwoSubjects(s Sentence) bool {
	return len(s) > 2 && s[0].Kind.isName() && s[1].Text == " and " && s[2].Kind.isName() && isVerbAfter(s, 2)
}
