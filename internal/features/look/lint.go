package look

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

var checks = []content.Check{{
	Code: "unmentioned-detail",
	Help: "No other text names the detail, so players will not think of it.",
	Find: findUnmentionedDetails,
}}

func findUnmentionedDetails(s content.Survey) {
	for _, t := range s.Set.Ordered {
		if len(t.Details) > 0 && s.Present[t.ID] {
			checkMentioned(s, t, t.Details, []string{proseOf(s.Set, t)})
		}
	}
}

// proseOf returns, folded, all that a player may read of a template apart from its details.
func proseOf(set *content.Set, t *content.Template) string {
	texts := []markup.Text{t.Name, t.Short, t.Long, t.Here, t.Writing}
	for _, exit := range t.Exits {
		texts = append(texts, exit.Long)
	}
	for _, side := range t.Sides {
		texts = append(texts, side.Short, side.Long)
	}
	for _, s := range t.Spawns {
		texts = append(texts, set.Templates[s.Thing].Here)
	}
	for _, source := range t.Script.Texts() {
		texts = append(texts, markup.Plain(source))
	}
	var prose strings.Builder
	for _, text := range texts {
		prose.WriteString(text.String())
		prose.WriteByte('\n')
	}
	return english.Fold(prose.String())
}

// checkMentioned looks for each detail in the outer texts and in those of the details beside it.
func checkMentioned(s content.Survey, t *content.Template, details []*content.Detail, outer []string) {
	texts := slices.Clip(outer)
	for _, d := range details {
		texts = append(texts, english.Fold(d.Text.String()))
	}
	for i, d := range details {
		own := len(outer) + i
		mentionsIt := func(text string) bool {
			return slices.ContainsFunc(d.Names, func(name string) bool {
				name = english.Fold(name)
				return mentions(text, name) || mentions(text, english.Plural(name))
			})
		}
		if !slices.ContainsFunc(texts[:own], mentionsIt) && !slices.ContainsFunc(texts[own+1:], mentionsIt) {
			s.Warn(t, "no text of %q mentions its detail %q (use the word, or add one that is used to its aliases)", t.ID, d.Names[0])
		}
		if len(d.Details) > 0 {
			checkMentioned(s, t, d.Details, append(slices.Clip(outer), texts[own]))
		}
	}
}

// mentions reports whether name stands in text as whole words.
func mentions(text, name string) bool {
	for from := 0; ; {
		at := strings.Index(text[from:], name)
		if at < 0 {
			return false
		}
		at += from
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(text[at+len(name):])
		// Scripts that are written without spaces have no case either.
		if name == "" || !unicode.IsLower(before) && !unicode.IsLower(after) {
			return true
		}
		from = at + 1
	}
}
