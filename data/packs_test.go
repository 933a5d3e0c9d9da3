package data_test

import (
	"testing"

	"github.com/oxidusd/oxidusd/internal/tools/transcript/transcripttest"
)

func TestThePacksPlayAsWritten(t *testing.T) { transcripttest.Run(t, "rules", nil) }
