package liquids_test

import (
	"testing"

	"github.com/oxidusd/oxidusd/internal/tools/transcript/transcripttest"
)

func TestTranscripts(t *testing.T) { transcripttest.Run(t, "testdata", nil) }
