package script

import "go.starlark.net/starlark"

// extreme stands in for the language's min or max. Formulas call those all the time, with two
// numbers, and the originals allocate four times for that, and compare 0 with 0.5 as fractions.
func extreme(name string, replaces func(x, best float64) bool) *starlark.Builtin {
	original := starlark.Universe[name].(*starlark.Builtin)
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		if len(args) != 2 || len(named) > 0 {
			return original.CallInternal(thread, args, named)
		}
		first, isFirstExact := exactFloat(args[0])
		second, isSecondExact := exactFloat(args[1])
		switch {
		case !isFirstExact || !isSecondExact:
			return original.CallInternal(thread, args, named)
		case replaces(second, first):
			return args[1], nil
		}
		return args[0], nil
	})
}

// exactFloat takes the numbers that compare in Go as they do in a script.
func exactFloat(v starlark.Value) (float64, bool) {
	const exactBelow = 1 << 53
	x, isNumber := starlark.AsFloat(v)
	return x, isNumber && -exactBelow < x && x < exactBelow
}
