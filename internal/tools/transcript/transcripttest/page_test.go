package transcripttest

import "testing"

func TestAPageSuppliesItsOwnWorlds(t *testing.T) { RunPage(t, "testdata/page.md", nil) }
