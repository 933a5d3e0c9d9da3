package script

import (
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

// printDepth is how far printCost looks into a value, which may hold itself.
const printDepth = 32

// printCost is sizeInSteps with all that a value holds, as often as it holds it.
// It stops counting at what no hook can afford.
func printCost(v starlark.Value) (steps float64) {
	var add func(v starlark.Value, depth int)
	add = func(v starlark.Value, depth int) {
		steps += sizeInSteps(v)
		items, ok := v.(starlark.Sequence)
		if !ok || depth == printDepth {
			return
		}
		if dict, ok := v.(*starlark.Dict); ok {
			for _, value := range dict.Entries() {
				if steps < maxHookSteps {
					add(value, depth+1)
				}
			}
		}
		for item := range starlark.Elements(items) {
			if steps >= maxHookSteps {
				return
			}
			add(item, depth+1)
		}
	}
	add(v, 0)
	return steps
}

func operatorCost(op syntax.Token, x, y starlark.Value) float64 {
	switch op {
	case syntax.STAR:
		return max(repeatCost(x, y), repeatCost(y, x))
	case syntax.IN:
		switch y.(type) {
		case *starlark.List, starlark.Tuple, starlark.String, starlark.Bytes:
			return sizeInSteps(y)
		}
		return 0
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
		return costOfPrinting
	case "join":
		return costOfJoining
	case "replace":
		return costOfReplacing
	}
	return nil
}

func costOfReading(_ starlark.Value, args starlark.Tuple) (steps float64) {
	for _, arg := range args {
		steps += sizeInSteps(arg)
	}
	return steps
}

func costOfPrinting(format starlark.Value, args starlark.Tuple) float64 {
	return sizeInSteps(format) + printCost(args)
}

func costOfJoining(separator starlark.Value, args starlark.Tuple) float64 {
	if len(args) == 0 {
		return 0
	}
	return sizeInSteps(separator)*float64(max(starlark.Len(args[0]), 1)) + printCost(args[0])
}

func costOfReplacing(text starlark.Value, args starlark.Tuple) float64 {
	if len(args) < 2 {
		return 0
	}
	whole, _ := starlark.AsString(text)
	old, _ := starlark.AsString(args[0])
	return sizeInSteps(text) + float64(strings.Count(whole, old))*sizeInSteps(args[1])
}
