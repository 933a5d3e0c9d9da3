package help

import (
	"testing"

	"github.com/oxidusd/oxidusd/internal/text/markup"
)

func TestTopicsAreSoundMarkupUnderNamesOfTheirOwn(t *testing.T) {
	if _, problems := markup.Parse(topicsSource); len(problems) > 0 {
		t.Errorf("markup: %v", problems)
	}
	taken := map[string]bool{}
	for _, topic := range builtInTopics() {
		for _, name := range topic.names {
			if taken[name] || len(topic.text) == 0 {
				t.Errorf("%q is taken twice, or has no text", name)
			}
			taken[name] = true
		}
	}
	if !taken["start"] {
		t.Error("the topic that help sends newcomers to is missing")
	}
}
