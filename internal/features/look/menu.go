package look

import (
	"cmp"
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// menu offers a sense for whatever has words for it.
func (m *manner) menu() commands.Menu {
	return commands.Menu{ForThings: m.findsWords, ForPlace: m.findsWords, Entries: m.detailEntries}
}

// findsWords leaves out what a material says, which would put Taste on everything.
func (m *manner) findsWords(c *commands.Call) bool {
	written := cmp.Or(c.Object, c.Place()).Appearance(c.Place()).Long
	return sensesOf(c.World.Current(written))&m.senses&c.Actor.Senses() != 0
}

// detailEntries has an entry for each detail that a description links. One that no text mentions stays a secret.
func (m *manner) detailEntries(c *commands.Call) (entries []commands.Entry) {
	t := cmp.Or(c.Object, c.Place())
	senses := m.senses & c.Actor.Senses()
	details := commands.DetailsOf(t)
	if senses == 0 || len(details) == 0 {
		return nil
	}
	links := map[string]string{}
	for _, span := range description(c, t, m, senses, c.Eye().LightOn(t)) {
		links[english.Fold(span.Text)] = span.Link
	}
	for _, detail := range details {
		i := slices.IndexFunc(detail.Names, func(name string) bool { return links[english.Fold(name)] != "" })
		if i >= 0 {
			name := detail.Names[i]
			entries = append(entries, commands.Entry{Label: c.Render(m.atDetail, name), Command: links[english.Fold(name)]})
		}
	}
	return entries
}
