package main

import (
	"os/exec"
	"strings"
	"testing"
	"testing/iotest"
)

func TestOnlyTheRightReplyCounts(t *testing.T) {
	put := script()[0]
	for stream, right := range map[string]bool{
		"You put the dagger in the bag.\r\n> ":                                 true,
		"Bo puts a dagger in a bag.\r\n> You put the dagger in the bag.\r\n> ": true,
		"Bo puts a dagger in a bag.\r\n> ":                                     false,
		"You put the bag down.\r\n> Bo puts a dagger in a bag.\r\n> ":          false,
		"You put the dagger in the bag.\r\n":                                   false,
	} {
		p := player{in: iotest.OneByteReader(strings.NewReader(stream)), prompt: []byte(telnetPrompt)}
		if err := p.await(put.opening, put.detail); (err == nil) != right {
			t.Errorf("%q: %v", stream, err)
		}
	}
}

func TestOnlyABlowWithItsReplyIsARound(t *testing.T) {
	for stream, right := range map[string]bool{
		"You batter the ogre. The ogre mauls you.":                         true,
		"You batter the ogre. The ogre mauls\r\nyou.":                      true,
		"Bo batters the ogre. The ogre mauls Bo, not you.":                 false,
		"You batter the ogre.\r\nThe ogre mauls Bo.\r\nBo looks at you.":   false,
		"You batter the ogre.\r\nYou batter the ogre. The ogre mauls you.": false,
	} {
		p := player{in: iotest.OneByteReader(strings.NewReader(stream))}
		if err := p.awaitRound(); (err == nil) != right {
			t.Errorf("%q: %v", stream, err)
		}
	}
}

// A change in the game's words would otherwise break the benchmark unnoticed.
func TestEveryCaseRuns(t *testing.T) {
	output, err := exec.Command("go", "run", ".", "-scale=0.01", "-runs=2", "-length=20ms").CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, c := range cases() {
		if !strings.Contains(string(output), "\n"+c.name+": "+c.about+"\n  ") {
			t.Errorf("no figures for case %s:\n%s", c.name, output)
		}
	}
}
