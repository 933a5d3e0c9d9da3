package narrate

import (
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

type pronouns struct{ subject, object, possessive, reflexive string }

func (t *teller) writePronoun(piece *message.Piece) {
	if piece.Of != message.Plain {
		t.turnTo(piece.Of)
	}
	switch forms := t.pronouns(); piece.Kind {
	case message.They:
		t.Add(forms.subject)
		t.plural = t.plural || forms.subject == "they"
	case message.It:
		t.Add(forms.object)
	case message.Its:
		t.Add(forms.possessive)
	default:
		t.Add(forms.reflexive)
	}
}

// pronouns returns those for what was named last.
func (t *teller) pronouns() pronouns {
	switch {
	case t.last != nil && t.last == t.Viewer:
		return pronouns{"you", "you", "your", "yourself"}
	case t.plural || t.last != nil && t.last.IsLiving() && (t.Band < world.Dim || t.last.Pronouns() == "they"):
		return pronouns{"they", "them", "their", "themselves"}
	case t.last != nil && t.last.Pronouns() == "he":
		return pronouns{"he", "him", "his", "himself"}
	case t.last != nil && t.last.Pronouns() == "she":
		return pronouns{"she", "her", "her", "herself"}
	}
	return pronouns{"it", "it", "its", "itself"}
}

// turnTo has pronouns and verbs go by a name, as if it had just been written.
func (t *teller) turnTo(name message.Kind) {
	r := t.firstNamedBy(name)
	t.last = r.Thing
	switch {
	case r.Thing == nil:
		t.plural = false
	case name == message.Object && len(t.Objects) > 1:
		t.last = nil
		t.plural = true
	default:
		t.plural = r.Thing == t.Viewer || t.bandFor(r.Thing) >= world.Dim && r.IsPlural(t.Place)
	}
}

func (t *teller) isOnlyTheViewer(name message.Kind) bool {
	return t.firstNamedBy(name).Thing == t.Viewer && (name != message.Object || len(t.Objects) == 1)
}

func (t *teller) namesOneThing(a, b message.Kind) bool {
	named := t.firstNamedBy(a).Thing
	isOfSeveral := len(t.Objects) > 1 && (a == message.Object || b == message.Object)
	return named != nil && named == t.firstNamedBy(b).Thing && named.Count() == 1 && !isOfSeveral
}

func (t *teller) firstNamedBy(name message.Kind) Ref {
	switch {
	case name == message.Actor:
		return Ref{t.Actor, 1}
	case name == message.Other:
		return t.Other
	case name == message.Self:
		return Whole(t.Self)
	case len(t.Objects) > 0:
		return t.Objects[0]
	}
	return Ref{}
}
