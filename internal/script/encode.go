package script

import (
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A variable is stored as the Starlark expression that makes its value again,
// which is exact, and which staff can read in an export.

var errVarsFull = fmt.Errorf("a thing may have at most %d variables, of %d KiB in all", maxVars, maxVarsBytes>>10)

func encode(dst []byte, value starlark.Value, depth int) ([]byte, error) {
	switch {
	case depth > maxValueDepth:
		return nil, fmt.Errorf("a variable's value may nest at most %d deep", maxValueDepth)
	case len(dst)+max(starlark.Len(value), 0) > maxVarsBytes:
		return nil, errVarsFull
	}
	switch v := value.(type) {
	case starlark.NoneType, starlark.Bool, starlark.Int:
		return append(dst, v.String()...), nil
	case starlark.Float:
		if math.IsInf(float64(v), 0) || math.IsNaN(float64(v)) {
			return fmt.Appendf(dst, "float(%q)", v.String()), nil
		}
		return append(dst, v.String()...), nil
	case starlark.String:
		if !utf8.ValidString(string(v)) { // a slice can cut a character in two
			return fmt.Appendf(dst, "raw(%s)", syntax.Quote(string(v), true)), nil
		}
		return append(dst, syntax.Quote(string(v), false)...), nil
	case thing:
		return fmt.Appendf(dst, "thing(%s)", syntax.Quote(v.ID(), false)), nil
	case *starlark.List:
		return encodeItems(dst, "[", v, "]", depth)
	case starlark.Tuple:
		return encodeItems(dst, "(", v, ")", depth)
	case *starlark.Dict:
		// Not a literal, which would fail once two things among its keys are both None.
		var pairs starlark.Tuple
		for _, pair := range v.Items() {
			pairs = append(pairs, pair)
		}
		return encodeItems(dst, "dict([", pairs, "])", depth)
	}
	return nil, fmt.Errorf("a variable cannot hold a value of type %s", value.Type())
}

func encodeItems(dst []byte, before string, items starlark.Indexable, after string, depth int) (_ []byte, err error) {
	dst = append(dst, before...)
	for i := range items.Len() {
		if dst, err = encode(dst, items.Index(i), depth+1); err != nil {
			return nil, err
		}
		dst = append(dst, ',')
	}
	return append(dst, after...), nil
}

func (r *Runner) decode(encoded string) (starlark.Value, error) {
	if encoded == "True" || encoded == "False" {
		return starlark.Bool(encoded == "True"), nil
	}
	if n, err := strconv.ParseInt(encoded, 10, 64); err == nil {
		return starlark.MakeInt64(n), nil
	}
	type args = starlark.Tuple
	value, err := starlark.EvalOptions(&syntax.FileOptions{}, &starlark.Thread{}, "variable", encoded, starlark.StringDict{
		"thing": starlark.NewBuiltin("thing", func(_ *starlark.Thread, _ *starlark.Builtin, a args, _ []args) (starlark.Value, error) {
			return r.value(r.world.Thing(string(a[0].(starlark.String)))), nil
		}),
		"raw": starlark.NewBuiltin("raw", func(_ *starlark.Thread, _ *starlark.Builtin, a args, _ []args) (starlark.Value, error) {
			return starlark.String(a[0].(starlark.Bytes)), nil
		}),
	})
	if err == nil {
		value.Freeze()
	}
	return value, err
}
