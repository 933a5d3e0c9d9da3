package liquids

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Volumes are whole millilitres.
const (
	litre     = 1000
	maxVolume = 1_000_000 * litre
	// unlimited is what an endless source has, and what a drain has room for.
	unlimited = math.MaxInt64
)

var (
	volumeForm = regexp.MustCompile(`^([0-9]{1,10})(?:\.([0-9]{1,3}))? ?([a-z]+)$`)
	unitSizes  = map[string]int64{
		"ml": 1, "millilitre": 1, "milliliter": 1,
		"cl": 10,
		"dl": 100,
		"l":  litre, "litre": litre, "liter": litre,
	}
)

// parseVolume reads "500 ml" or "1.5 l". It refuses a part of a millilitre.
func parseVolume(s string) (int64, bool) {
	parts := volumeForm.FindStringSubmatch(strings.ToLower(s))
	if parts == nil {
		return 0, false
	}
	decimals := (parts[2] + "000")[:3]
	thousandths, _ := strconv.ParseInt(parts[1]+decimals, 10, 64) // at most 13 digits
	microlitres := thousandths * unitSizes[strings.TrimSuffix(parts[3], "s")]
	volume := microlitres / 1000
	return volume, microlitres%1000 == 0 && volume >= 1 && volume <= maxVolume
}

// formatVolume is exact. It spells litres out, since "l" looks like a 1 and is read aloud as a letter.
func formatVolume(volume int64) string {
	switch {
	case volume < litre:
		return fmt.Sprintf("%d ml", volume)
	case volume == litre:
		return "1 litre"
	}
	decimals := strings.TrimRight(fmt.Sprintf(".%03d", volume%litre), ".0")
	return fmt.Sprintf("%d%s litres", volume/litre, decimals)
}
