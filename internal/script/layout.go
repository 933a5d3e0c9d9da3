package script

import (
	"math"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// layout is a text with one form for the eye, and one for a screen reader.
type layout struct {
	opaque
	shown, spoken string
	style         markup.Style
}

func (l *layout) String() string { return l.shown }
func (*layout) Type() string     { return "layout" }

func (l *layout) textFor(readsAloud bool) markup.Text {
	if readsAloud {
		return markup.Plain(l.spoken)
	}
	return markup.Text{{Text: l.shown, Style: l.style}}
}

func makeBar(c *call) (starlark.Value, error) {
	const widest = 100
	var value, most float64
	width := 10
	if err := c.unpack(numberInto{&value}, numberInto{&most}, &width); err != nil {
		return nil, err
	}
	if width < 1 || width > widest {
		return nil, c.errorf("the width is from 1 to %d", widest)
	}
	filled := markup.BarCells(value, most, width)
	figure := func(x float64) string { return strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64) }
	return &layout{
		shown:  "[" + strings.Repeat("#", filled) + strings.Repeat("-", width-filled) + "]",
		spoken: figure(value) + " of " + figure(most),
	}, nil
}

// cell is one value of a table.
type cell struct {
	shown, spoken string
	width         int
	isNumber      bool
}

func makeTable(c *call) (starlark.Value, error) {
	var given starlark.Iterable
	var givenHeader starlark.Value = starlark.Tuple{}
	if err := c.unpack(&given, &givenHeader); err != nil {
		return nil, err
	}
	header, err := c.cellsOf(givenHeader)
	if err != nil {
		return nil, err
	}
	var rows [][]cell
	var spoken []string
	if len(header) > 0 {
		rows = append(rows, header)
	}
	for item := range starlark.Elements(given) {
		row, err := c.cellsOf(item)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
		spoken = append(spoken, speakRow(row, header))
	}
	shown, err := setInColumns(rows)
	c.charge(len(shown) / bytesPerStep)
	return &layout{shown: shown, spoken: strings.Join(spoken, "\n"), style: markup.Pre}, err
}

func (c *call) cellsOf(row starlark.Value) (cells []cell, err error) {
	const widest = 200
	values, ok := row.(starlark.Iterable)
	if !ok {
		return nil, c.errorf("got %s, want a list for each row", row.Type())
	}
	for value := range starlark.Elements(values) {
		if err := c.afford(stepsPerCall + printCost(value)); err != nil {
			return nil, err
		}
		text := markup.Clean(plain(value))
		each := cell{shown: text, spoken: text, width: uniseg.StringWidth(text)}
		if len(text) > 4*widest || each.width > widest {
			return nil, c.errorf("a cell may be at most %d characters wide", widest)
		}
		_, each.isNumber = starlark.AsFloat(value)
		if laidOut, ok := value.(*layout); ok {
			each.spoken = laidOut.spoken
		}
		cells = append(cells, each)
	}
	return cells, nil
}

func speakRow(row, header []cell) string {
	var parts []string
	for i, each := range row {
		switch {
		case each.spoken == "":
		case i < len(header) && header[i].spoken != "":
			parts = append(parts, header[i].spoken+": "+each.spoken)
		default:
			parts = append(parts, each.spoken)
		}
	}
	return strings.Join(parts, ", ")
}

// setInColumns has numbers flush right, and all else flush left.
func setInColumns(rows [][]cell) (string, error) {
	const gap = "  "
	var widths []int
	for _, row := range rows {
		for i, each := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], each.width)
		}
	}
	var lines []string
	size := 0
	for _, row := range rows {
		padded := make([]string, len(row))
		for i, each := range row {
			padding := strings.Repeat(" ", widths[i]-each.width)
			padded[i] = each.shown + padding
			if each.isNumber {
				padded[i] = padding + each.shown
			}
		}
		line := strings.TrimRight(strings.Join(padded, gap), " ")
		lines = append(lines, line)
		size += len(line)
		if size > maxToldBytes {
			return "", errToldTooMuch
		}
	}
	return strings.Join(lines, "\n"), nil
}
