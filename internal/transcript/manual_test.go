package transcript_test

import (
	"testing"

	"github.com/oxidusd/oxidusd/internal/transcript/transcripttest"
)

func TestTheBuildersManual(t *testing.T) { transcripttest.RunPage(t, "../../docs/building.md", nil) }
