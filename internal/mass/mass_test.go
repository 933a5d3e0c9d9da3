package mass

import (
	"fmt"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for _, c := range []struct {
		text           string
		bare           Unit
		mass, capacity Mass
	}{
		{"12 kg", Pounds, 12_000_000, 12_000_000},
		{"12000g", Kilograms, 12_000_000, 12_000_000},
		{" 2KG ", Kilograms, 2_000_000, 2_000_000},
		{"0.29", Kilograms, 290_000, 290_000},
		{".5 Kilos", Kilograms, 500_000, 500_000},
		{"010", Kilograms, 10_000_000, 10_000_000},
		{"3 lbs.", Kilograms, 1_360_777, 1_360_778},
		{"100", Pounds, 45_359_237, 45_359_237},
		{"4 oz", Kilograms, 113_398, 113_399},
		{"20 units", Kilograms, 1_000_000, 1_000_000},
		{"1", Units, 50_000, 50_000},
		{"0.5 mg", Kilograms, 0, 1},
		{"0", Kilograms, 0, 0},
		{"Feather", Pounds, 1000, 1000},
		{"light", Pounds, 500_000, 500_000},
		{"medium", Pounds, 5_000_000, 5_000_000},
		{"heavy", Pounds, 50_000_000, 50_000_000},
		{"enormous", Pounds, 500_000_000, 500_000_000},
		{"1000000000000 kg", Kilograms, Max, Max},
	} {
		if got, err := Parse(c.text, c.bare); got != c.mass || err != nil {
			t.Errorf("Parse(%q) = %d, %v; want %d", c.text, got, err, c.mass)
		}
		if got, err := ParseCapacity(c.text, c.bare); got != c.capacity || err != nil {
			t.Errorf("ParseCapacity(%q) = %d, %v; want %d", c.text, got, err, c.capacity)
		}
	}
}

func TestParseSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"1,5 kg":                 "write 1.5",
		"1,500 g":                "write 1500 or 1.500",
		"1,500,000":              "without a separator",
		"-2 kg":                  "negative",
		"":                       "not a mass",
		"hefty":                  "not a mass",
		"1.2.3":                  "not a mass",
		"2 stone":                `unknown unit "stone"`,
		"1e999999999":            "unknown unit",
		"1000000000000.1 kg":     "too large",
		strings.Repeat("9", 40):  "too large",
		strings.Repeat("9", 100): "at most 64",
	} {
		if _, err := Parse(text, Kilograms); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q): %v; want an error with %q", text, err, want)
		}
	}
}

func TestWrittenPoundsFitAndReadBack(t *testing.T) {
	for _, each := range []int64{1, 2, 3, 7, 25} {
		one, _ := Parse(fmt.Sprint(each), Pounds)
		for count := int64(1); count <= 2000; count++ {
			total, _ := one.Times(count)
			capacity, _ := ParseCapacity(fmt.Sprint(each*count), Pounds)
			if total > capacity || total.In(Pounds) != float64(each*count) || total.Format(Pounds) != fmt.Sprint(each*count, " lb") {
				t.Fatalf("%d of %d lb: %d mg (%v, %s) against a capacity of %d", count, each, total, total.In(Pounds), total.Format(Pounds), capacity)
			}
		}
	}
}

func TestFormatAndIn(t *testing.T) {
	for _, c := range []struct {
		mass   Mass
		unit   Unit
		text   string
		number float64
	}{
		{0, Kilograms, "0 kg", 0},
		{1, Kilograms, "0.001 g", 0.000001},
		{8 * Gram, Kilograms, "8 g", 0.008},
		{2850 * Gram, Kilograms, "2.85 kg", 2.85},
		{1008 * Gram, Kilograms, "1.008 kg", 1.008},
		{-1200 * Gram, Kilograms, "-1.2 kg", -1.2},
		{Max, Kilograms, "1000000000000 kg", 1e12},
		{0, Pounds, "0 lb", 0},
		{1, Pounds, "0.00004 oz", 0.000002},
		{113_398, Pounds, "4 oz", 0.25},
		{Kilogram, Pounds, "2.2 lb", 2.2046},
		{GameUnit, Units, "1 unit", 1},
		{8 * Gram, Units, "0.16 units", 0.16},
		{1, Units, "0.00002 units", 0.00002},
	} {
		if text, number := c.mass.Format(c.unit), c.mass.In(c.unit); text != c.text || number != c.number {
			t.Errorf("%d mg in %s is %q and %v; want %q and %v", c.mass, c.unit, text, number, c.text, c.number)
		}
	}
}

func TestAppendFormatDoesNotAllocate(t *testing.T) {
	buf := make([]byte, 0, 64)
	for _, unit := range []Unit{Kilograms, Pounds, Units} {
		if n := testing.AllocsPerRun(10, func() { (2850 * Gram).AppendFormat(buf, unit) }); n != 0 {
			t.Errorf("%s: %v allocations", unit, n)
		}
	}
}

func TestTimesStopsAtMax(t *testing.T) {
	if got, ok := Kilogram.Times(1e12); got != Max || !ok {
		t.Errorf("got %d, %v; want Max", got, ok)
	}
	for _, n := range []int64{1e12 + 1, int64(Unlimited), -1} {
		if got, ok := Kilogram.Times(n); ok {
			t.Errorf("Times(%d) = %d; want a refusal", n, got)
		}
	}
}

func TestUnitNames(t *testing.T) {
	for _, unit := range []Unit{Kilograms, Pounds, Units} {
		if got, err := ParseUnit(strings.ToUpper(unit.String())); got != unit || err != nil {
			t.Errorf("ParseUnit(%q) = %v, %v", unit, got, err)
		}
	}
	if _, err := ParseUnit("g"); err == nil {
		t.Error("grams are no world's unit")
	}
}
