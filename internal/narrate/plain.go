package narrate

import "github.com/oxidusd/oxidusd/internal/text/message"

// PlainText returns a message that names nobody, in the world's own wording, for a script or a client.
func (n *Narrator) PlainText(f message.Filled) string {
	return n.Render(&Scene{}, View{}, f.Message, f.Words).String()
}
