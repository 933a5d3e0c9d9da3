package script

import (
	"fmt"
	"math"
	"testing"

	"go.starlark.net/starlark"
)

func TestMinAndMaxAnswerAsTheLanguageDoes(t *testing.T) {
	values := []starlark.Value{
		starlark.MakeInt(0), starlark.MakeInt(1), starlark.MakeInt(-3), starlark.MakeInt64(1<<53 + 1), starlark.MakeInt(1).Lsh(2000),
		starlark.Float(0), starlark.Float(math.Copysign(0, -1)), starlark.Float(1), starlark.Float(0.5), starlark.Float(1 << 53),
		starlark.Float(math.NaN()), starlark.Float(math.Inf(1)), starlark.String("a"), starlark.True, starlark.None,
	}
	ours := NewCompiler(API{}).predeclared
	for _, name := range []string{"min", "max"} {
		for _, x := range values {
			for _, y := range values {
				answer := func(functions starlark.StringDict) string {
					return fmt.Sprint(starlark.Call(new(starlark.Thread), functions[name], starlark.Tuple{x, y}, nil))
				}
				if got, want := answer(ours), answer(starlark.Universe); got != want {
					t.Errorf("%s(%v, %v) is %s, want %s", name, x, y, got, want)
				}
			}
		}
	}
}
