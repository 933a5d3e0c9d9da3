package data_test

import (
	"testing"

	"github.com/oxidusd/oxidusd/data"
	"github.com/oxidusd/oxidusd/internal/tools/transcript/transcripttest"
)

func TestTheStarterWorldPlaysAsWritten(t *testing.T) {
	transcripttest.Run(t, "templates", data.Templates())
}
