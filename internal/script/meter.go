package script

import (
	"errors"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The interpreter counts one step for an operation of any size, so that forty
// turns of "s += s" would take all memory. meter routes what can grow that fast
// through builtins that charge by size. No script can spell their names.
const (
	operandName = "$operand"
	addendName  = "$addend"
	printedName = "$printed"
	methodName  = "$method"
)

var errSteps = errors.New("too many steps (is there an endless loop?)")

func meter(file *syntax.File) {
	syntax.Walk(file, func(n syntax.Node) bool {
		if _, isText := constant(n); isText {
			return false
		}
		switch n := n.(type) {
		case *syntax.AssignStmt:
			n.RHS = rightSide(n.Op, n.RHS)
		case *syntax.BinaryExpr:
			n.Y = rightSide(n.Op, n.Y)
		case *syntax.CallExpr:
			if dot, ok := n.Fn.(*syntax.DotExpr); ok && methodCost(dot.Name.Name) != nil {
				n.Fn = through(methodName, dot)
			}
		}
		return true
	})
}

// rightSide meters an operator by its right side alone, since the left side of an
// assignment must not be evaluated twice.
func rightSide(op syntax.Token, y syntax.Expr) syntax.Expr {
	switch op {
	case syntax.PLUS, syntax.STAR, syntax.STAR_EQ, syntax.IN, syntax.NOT_IN:
		return through(operandName, y)
	case syntax.PLUS_EQ:
		return through(addendName, y)
	case syntax.PERCENT, syntax.PERCENT_EQ:
		return through(printedName, y)
	}
	return y
}

func through(builtin string, x syntax.Expr) syntax.Expr {
	pos := syntax.Start(x)
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: pos, Name: builtin}, Lparen: pos, Args: []syntax.Expr{x}, Rparen: pos}
}

// meters returns the builtins that charge by size.
func meters() starlark.StringDict {
	all := starlark.StringDict{}
	declare := func(name string, wrap func(*frame, starlark.Value) (starlark.Value, error)) {
		all[name] = starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			return wrap(frameOf(thread), args[0])
		})
	}
	declare(operandName, func(f *frame, v starlark.Value) (starlark.Value, error) { return operand{v, f}, nil })
	declare(addendName, addend)
	declare(printedName, func(f *frame, v starlark.Value) (starlark.Value, error) { return v, f.afford(printCost(v)) })
	declare(methodName, func(_ *frame, v starlark.Value) (starlark.Value, error) {
		method := v.(*starlark.Builtin) // scripts cannot define attributes
		return metered(method, methodCost(method.Name())), nil
	})
	for _, name := range strings.Fields("all any dict enumerate list max min reversed set sorted tuple zip") {
		all[name] = metered(starlark.Universe[name].(*starlark.Builtin), costOfReading)
	}
	for _, name := range strings.Fields("fail repr str") {
		all[name] = metered(starlark.Universe[name].(*starlark.Builtin), costOfPrinting)
	}
	// A range is charged where it is made, since "f(*numbers)" goes through one unseen.
	all["range"] = starlark.NewBuiltin("range", func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		numbers, err := starlark.Universe["range"].(*starlark.Builtin).CallInternal(thread, args, named)
		if err != nil {
			return nil, err
		}
		return numbers, frameOf(thread).afford(sizeInSteps(numbers))
	})
	return all
}

// operand is the right side of an operator. The interpreter knows no such type,
// so it leaves the operation to Binary.
type operand struct {
	starlark.Value
	frame *frame
}

// Binary implements starlark.HasBinary.
func (y operand) Binary(op syntax.Token, x starlark.Value, _ starlark.Side) (starlark.Value, error) {
	if err := y.frame.afford(operatorCost(op, x, y.Value)); err != nil {
		return nil, err
	}
	return starlark.Binary(op, x, y.Value)
}

// tupleOperand is an operand that a list can still take in place.
type tupleOperand struct{ operand }

// Iterate implements starlark.Iterable.
func (y tupleOperand) Iterate() starlark.Iterator { return starlark.Iterate(y.Value) }

// addend returns the right side of "+=", which copies the left unless that is a list.
func addend(f *frame, v starlark.Value) (starlark.Value, error) {
	switch v.(type) {
	case starlark.Tuple:
		return tupleOperand{operand{v, f}}, f.afford(sizeInSteps(v))
	case starlark.Iterable:
		return v, f.afford(sizeInSteps(v))
	}
	return operand{v, f}, nil
}

// metered returns a builtin that pays for each call beforehand.
func metered(b *starlark.Builtin, cost callCost) *starlark.Builtin {
	return starlark.NewBuiltin(b.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		given := args[:len(args):len(args)]
		for _, pair := range named {
			given = append(given, pair[1])
		}
		if err := frameOf(thread).afford(cost(b.Receiver(), given)); err != nil {
			return nil, err
		}
		return b.CallInternal(thread, args, named)
	})
}
