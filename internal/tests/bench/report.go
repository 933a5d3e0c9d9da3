package main

import (
	"fmt"
	"time"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// target judges a figure, and returns the end of its line in the report.
type target func(figure float64) string

func noTarget(float64) string { return "" }

func atLeast(limit float64) target {
	return func(figure float64) string { return verdict(">=", limit, figure >= limit) }
}

func atMost(limit float64) target {
	return func(figure float64) string { return verdict("<=", limit, figure <= limit) }
}

func verdict(sign string, limit float64, met bool) string {
	word := "MISSED"
	if met {
		word = "met"
	}
	return fmt.Sprintf("  target %s %-4g  %s", sign, limit, word)
}

// figures holds one value for each run.
type figures []float64

func (f figures) median() float64 { return testbed.Quantile(f, 0.5) }

// printRatio prints the median of ours as a multiple of the median of base.
func printRatio(what string, ours figures, baseName string, base figures, t target) {
	printComparison(what, ours, baseName, base, "ratio", ours.median()/base.median(), t)
}

// printExcess prints by how much the median of ours exceeds the median of base.
func printExcess(what string, ours figures, baseName string, base figures, t target) {
	printComparison(what, ours, baseName, base, "excess", ours.median()-base.median(), t)
}

func printComparison(what string, ours figures, baseName string, base figures, kind string, figure float64, t target) {
	fmt.Printf("  %-24s %9s  %-7s %9s  %-6s %6.2f%s\n", what, number(ours.median()), baseName, number(base.median()), kind, figure, t(figure))
}

func printFigure(what string, figure float64, t target) {
	line := fmt.Sprintf("  %-24s %9s", what, number(figure))
	if end := t(figure); end != "" {
		line = fmt.Sprintf("%-70s%s", line, end)
	}
	fmt.Println(line)
}

func number(f float64) string {
	if f >= 100 {
		return fmt.Sprintf("%.0f", f)
	}
	return fmt.Sprintf("%.3g", f)
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1e3 }

// timed returns how many milliseconds f takes.
func timed(f func()) float64 {
	began := time.Now()
	f()
	return milliseconds(time.Since(began))
}
