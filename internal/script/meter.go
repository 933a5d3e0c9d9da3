package script

import (
	"errors"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The interpreter counts one step for an operation of any size, so that forty
// turns of "s += s" would take all memory. meter routes what can grow that fast
// through builtins that charge by size. No script can spell their names.
const (
	weighName = "$weigh"
	timesName = "$times"
)

var errSteps = errors.New("too many steps (is there an endless loop?)")

func meter(file *syntax.File) {
	syntax.Walk(file, func(n syntax.Node) bool {
		if _, isText := constant(n); isText {
			return false
		}
		switch n := n.(type) {
		case *syntax.AssignStmt:
			if name, ok := n.LHS.(*syntax.Ident); ok && n.Op == syntax.STAR_EQ {
				n.Op, n.RHS = syntax.EQ, callOf(timesName, n.OpPos, &syntax.Ident{NamePos: name.NamePos, Name: name.Name}, n.RHS)
			} else if n.Op == syntax.PLUS_EQ || n.Op == syntax.STAR_EQ {
				n.RHS = weighed(n.RHS)
			}
		case *syntax.BinaryExpr:
			switch n.Op {
			case syntax.PLUS:
				n.X, n.Y = weighed(n.X), weighed(n.Y)
			case syntax.STAR:
				// A node cannot be replaced in a walk, but "0 or f(x, y)" can take its place.
				zero := &syntax.Literal{Token: syntax.INT, TokenPos: syntax.Start(n), Raw: "0", Value: int64(0)}
				n.X, n.Op, n.Y = zero, syntax.OR, callOf(timesName, n.OpPos, n.X, n.Y)
			}
		}
		return true
	})
}

func weighed(operand syntax.Expr) syntax.Expr {
	if _, isLiteral := operand.(*syntax.Literal); isLiteral {
		return operand
	}
	return callOf(weighName, syntax.Start(operand), operand)
}

func callOf(name string, pos syntax.Position, args ...syntax.Expr) syntax.Expr {
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: pos, Name: name}, Lparen: pos, Args: args, Rparen: pos}
}

// meters returns the builtins that charge by size.
func meters() starlark.StringDict {
	type args = starlark.Tuple
	return starlark.StringDict{
		weighName: starlark.NewBuiltin(weighName, func(thread *starlark.Thread, _ *starlark.Builtin, a args, _ []args) (starlark.Value, error) {
			return a[0], frameOf(thread).afford(sizeInSteps(a[0]))
		}),
		timesName: starlark.NewBuiltin(timesName, func(thread *starlark.Thread, _ *starlark.Builtin, a args, _ []args) (starlark.Value, error) {
			if err := frameOf(thread).afford(max(repeatCost(a[0], a[1]), repeatCost(a[1], a[0]))); err != nil {
				return nil, err
			}
			return starlark.Binary(syntax.STAR, a[0], a[1])
		}),
		// Builtins such as list and max go through a range without counting steps.
		"range": starlark.NewBuiltin("range", func(thread *starlark.Thread, _ *starlark.Builtin, a args, named []args) (starlark.Value, error) {
			numbers, err := starlark.Universe["range"].(*starlark.Builtin).CallInternal(thread, a, named)
			if err != nil {
				return nil, err
			}
			return numbers, frameOf(thread).afford(sizeInSteps(numbers))
		}),
	}
}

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

func repeatCost(v, times starlark.Value) float64 {
	if n, ok := times.(starlark.Int); ok && starlark.Len(v) > 0 {
		return sizeInSteps(v) * max(float64(n.Float()), 0)
	}
	return sizeInSteps(v)
}
