package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// sizeInSteps is what it costs to copy or search a value, without what its items hold.
func sizeInSteps(v starlark.Value) float64 {
	switch v := v.(type) {
	case starlark.String, starlark.Bytes:
		return float64(starlark.Len(v)) / bytesPerStep
	case starlark.Int:
		if _, small := v.Int64(); !small {
			return float64(v.BigInt().BitLen())
		}
	case starlark.Sequence:
		return float64(uint(v.Len())) / itemsPerStep // the length of a vast range overflows
	}
	return 0
}

// printCost is sizeInSteps with all that a value holds, as often as it holds it.
// It stops counting at what no hook can afford.
func printCost(v starlark.Value) float64 { return addPrintCost(0, v, nil) }

func printCostOfAll(values starlark.Tuple) float64 {
	steps := float64(len(values)) / itemsPerStep
	for _, v := range values {
		steps = addPrintCost(steps, v, nil)
	}
	return steps
}

// addPrintCost is given the lists and dicts that v is inside of.
func addPrintCost(steps float64, v starlark.Value, path []starlark.Value) float64 {
	if steps >= maxHookSteps {
		return steps
	}
	switch v.(type) {
	case starlark.Tuple, *starlark.Set:
	case *starlark.List, *starlark.Dict:
		// The printer searches the path too, to write "..." for what holds itself.
		steps += float64(len(path)) / bytesPerStep
		if slices.Contains(path, v) {
			return steps
		}
		path = append(path, v)
	default:
		return steps + sizeInSteps(v)
	}
	steps += sizeInSteps(v)
	for _, item := range itemsOf(v) {
		steps = addPrintCost(steps, item, path)
	}
	return steps
}

// itemsOf returns what a collection holds: of a dict, both keys and values.
func itemsOf(v starlark.Value) (items []starlark.Value) {
	switch v := v.(type) {
	case starlark.Tuple:
		return v
	case *starlark.List:
		return slices.Collect(v.Elements())
	case *starlark.Set:
		return slices.Collect(v.Elements())
	case *starlark.Dict:
		for key, value := range v.Entries() {
			items = append(items, key, value)
		}
	}
	return items
}

func operatorCost(op syntax.Token, x, y starlark.Value) float64 {
	if op == syntax.STAR {
		return max(repeatCost(x, y), repeatCost(y, x))
	}
	return sizeInSteps(x) + sizeInSteps(y)
}

func repeatCost(v, times starlark.Value) float64 {
	if n, ok := times.(starlark.Int); ok && starlark.Len(v) > 0 {
		return sizeInSteps(v) * max(float64(n.Float()), 0)
	}
	return sizeInSteps(v)
}

// callCost prices a call whose arguments are not yet checked. A function has no receiver.
type callCost func(receiver starlark.Value, args starlark.Tuple) float64

// methodCost returns nil for a method whose result cannot multiply in size.
func methodCost(name string) callCost {
	switch name {
	case "extend":
		return costOfReading
	case "format":
		return costOfFormatting
	case "join":
		return costOfJoining
	case "replace":
		return costOfReplacing
	case "split", "rsplit":
		return costOfSplitting
	case "splitlines":
		return func(text starlark.Value, _ starlark.Tuple) float64 {
			return costOfSplitting(text, starlark.Tuple{starlark.String("\n")})
		}
	case "elems", "elem_ords", "codepoints", "codepoint_ords":
		// Like a range, these become a list unseen.
		return func(text starlark.Value, _ starlark.Tuple) float64 { return float64(starlark.Len(text)) / itemsPerStep }
	}
	return nil
}

func costOfReading(_ starlark.Value, args starlark.Tuple) (steps float64) {
	for _, arg := range args {
		steps += sizeInSteps(arg)
	}
	return steps
}

func costOfPrinting(_ starlark.Value, args starlark.Tuple) float64 { return printCostOfAll(args) }

// costOfFormatting takes each argument to be used once, unless it would be too
// much if every field named the largest.
func costOfFormatting(format starlark.Value, args starlark.Tuple) float64 {
	text, _ := starlark.AsString(format)
	fields := float64(strings.Count(text, "{"))
	steps := sizeInSteps(format) + sizeInSteps(args)
	for _, arg := range args {
		once := printCost(arg)
		steps += once
		if steps >= maxHookSteps || fields*once >= maxHookSteps {
			return maxHookSteps
		}
	}
	return steps
}

func costOfJoining(separator starlark.Value, args starlark.Tuple) (steps float64) {
	if len(args) == 0 {
		return 0
	}
	if pieces, ok := args[0].(starlark.Iterable); ok {
		for piece := range starlark.Elements(pieces) {
			steps += 1.0/itemsPerStep + sizeInSteps(separator) + sizeInSteps(piece)
		}
	}
	return steps
}

// costOfSplitting counts the pieces, each of which takes far more memory than a byte of text.
func costOfSplitting(text starlark.Value, args starlark.Tuple) float64 {
	whole, _ := starlark.AsString(text)
	if len(args) > 0 && args[0] != starlark.None {
		separator, _ := starlark.AsString(args[0])
		return float64(strings.Count(whole, separator)) / itemsPerStep
	}
	pieces := 0
	for range strings.FieldsSeq(whole) {
		pieces++
	}
	return float64(pieces) / itemsPerStep
}

func costOfReplacing(text starlark.Value, args starlark.Tuple) float64 {
	if len(args) < 2 {
		return 0
	}
	whole, _ := starlark.AsString(text)
	old, _ := starlark.AsString(args[0])
	return sizeInSteps(text) + float64(strings.Count(whole, old))*sizeInSteps(args[1])
}
