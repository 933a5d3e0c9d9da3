// Package dice reads and rolls dice such as "2d6+1".
package dice

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
)

// Limits that keep a roll quick, and its sum within 64 bits.
const (
	maxDice  = 1000
	maxSides = 1_000_000
	maxBonus = 1_000_000_000
	maxBytes = 100
)

// Dice is a sum of terms.
type Dice []term

// term is some dice alike, or with no sides a plain number. A negative count is taken off.
type term struct{ count, sides int64 }

var (
	whole   = regexp.MustCompile(`^[+-]? *(\d*d\d+|\d+)( *[+-] *(\d*d\d+|\d+))*$`)
	oneTerm = regexp.MustCompile(`([+-]?) *(?:(\d*)d(\d+)|(\d+))`)
)

// Parse reads dice in any case, with or without spaces around the signs.
func Parse(written string) (Dice, error) {
	text := strings.ToLower(strings.TrimSpace(written))
	if len(text) > maxBytes || !whole.MatchString(text) {
		return nil, fmt.Errorf(`%.40q is not dice (write them as in "2d6", "d20" or "1d4+2")`, written)
	}
	var dice Dice
	var thrown int64
	for _, parts := range oneTerm.FindAllStringSubmatch(text, -1) {
		sign, count, sides, bonus := parts[1], parts[2], parts[3], parts[4]
		t := term{count: numberOf(cmp.Or(bonus, count, "1")), sides: numberOf(sides)}
		if sides != "" {
			thrown += t.count
		}
		switch {
		case sides != "" && (t.sides < 1 || t.sides > maxSides):
			return nil, fmt.Errorf("%.40q is not dice (a die has from 1 to %d sides)", written, maxSides)
		case thrown > maxDice:
			return nil, fmt.Errorf("%.40q is not dice (a roll has at most %d)", written, maxDice)
		case t.count > maxBonus:
			return nil, fmt.Errorf("%.40q is not dice (a number in them is at most %d)", written, maxBonus)
		case sign == "-":
			t.count = -t.count
		}
		dice = append(dice, t)
	}
	if least, most, isRange := dice.asRange(); isRange {
		return nil, fmt.Errorf(`%.40q would be a subtraction (for %d to %d, write %q)`, written, least, most, diceFor(least, most))
	}
	return dice, nil
}

// asRange finds the range that was meant by one such as "2-8".
func (d Dice) asRange() (least, most int64, isRange bool) {
	if len(d) != 2 || d.Thrown() > 0 {
		return 0, 0, false
	}
	least, most = d[0].count, -d[1].count
	return least, most, 0 <= least && least < most
}

func diceFor(least, most int64) string {
	return strings.TrimSuffix(fmt.Sprintf("1d%d%+d", most-least+1, least-1), "+0")
}

// numberOf reads digits. Too many give a number that is past every limit.
func numberOf(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 32)
	return n
}

// Thrown returns how many dice a roll throws.
func (d Dice) Thrown() (count int64) {
	for _, t := range d {
		if t.sides > 0 {
			count += max(t.count, -t.count)
		}
	}
	return count
}

// Range returns the least and the most that a roll can give.
func (d Dice) Range() (least, most int64) {
	for _, t := range d {
		highest := t.count * max(t.sides, 1)
		least += min(t.count, highest)
		most += max(t.count, highest)
	}
	return least, most
}

// Roll throws the dice and adds them up.
func (d Dice) Roll(chance *rand.Rand) (sum int64) {
	for _, t := range d {
		if t.sides == 0 {
			sum += t.count
			continue
		}
		for range t.count {
			sum += 1 + chance.Int64N(t.sides)
		}
		for range -t.count {
			sum -= 1 + chance.Int64N(t.sides)
		}
	}
	return sum
}
