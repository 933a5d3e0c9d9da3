package script

import (
	"errors"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The watchdog can stop a script only between two operations, and one operation
// can take all memory: "[0] * 1000000000" asks for 16 GB at once, and each turn of
// "s += s" for as much again as all before it. So the operations whose result can
// be a multiple of their input pay in steps, beforehand, for its size. That keeps
// every value small enough for the rest, which are left to the watchdog.
//
// The interpreter has no hook for operators and methods, so meter routes them
// through these builtins. No script can spell their names.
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
			n.RHS = rightSide(n.Op, n.LHS, n.RHS)
		case *syntax.BinaryExpr:
			n.Y = rightSide(n.Op, n.X, n.Y)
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
func rightSide(op syntax.Token, x, y syntax.Expr) syntax.Expr {
	if isArithmetic(op, x, y) {
		return y
	}
	switch op {
	case syntax.PLUS, syntax.STAR, syntax.STAR_EQ:
		return through(operandName, y)
	case syntax.PLUS_EQ:
		return through(addendName, y)
	case syntax.PERCENT, syntax.PERCENT_EQ:
		return through(printedName, y)
	}
	return y
}

// isArithmetic reports whether the source shows that an operation can make nothing large.
func isArithmetic(op syntax.Token, x, y syntax.Expr) bool {
	switch op {
	case syntax.PLUS, syntax.PLUS_EQ:
		return isNumber(x) || isNumber(y)
	case syntax.STAR, syntax.STAR_EQ:
		return isFloat(x) || isFloat(y)
	}
	return false
}

func isNumber(x syntax.Expr) bool {
	literal, ok := x.(*syntax.Literal)
	return ok && literal.Token == syntax.INT || isFloat(x)
}

func isFloat(x syntax.Expr) bool {
	switch x := x.(type) {
	case *syntax.Literal:
		return x.Token == syntax.FLOAT
	case *syntax.ParenExpr:
		return isFloat(x.X)
	case *syntax.BinaryExpr:
		return x.Op == syntax.SLASH
	}
	return false
}

func through(builtin string, x syntax.Expr) syntax.Expr {
	pos := syntax.Start(x)
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: pos, Name: builtin}, Lparen: pos, Args: []syntax.Expr{x}, Rparen: pos}
}

// wrapper takes a value on its way to an operation, and returns what goes in its place.
type wrapper func(*frame, starlark.Value) (starlark.Value, error)

// meters returns the builtins that charge by size.
func meters() starlark.StringDict {
	all := starlark.StringDict{
		operandName: wrapArgument(operandName, newOperand),
		addendName:  wrapArgument(addendName, addend),
		printedName: wrapArgument(printedName, printed),
		methodName:  wrapArgument(methodName, meteredMethod),
		"getattr":   wrapResult("getattr", meteredMethod),
		// A range is charged where it is made, since "f(*numbers)" goes through one unseen.
		"range": wrapResult("range", func(f *frame, v starlark.Value) (starlark.Value, error) { return v, f.afford(sizeInSteps(v)) }),
		"zip":   metered(starlark.Universe["zip"].(*starlark.Builtin), costOfReading),
	}
	for _, name := range strings.Fields("fail repr str") {
		all[name] = metered(starlark.Universe[name].(*starlark.Builtin), costOfPrinting)
	}
	return all
}

func wrapArgument(name string, wrap wrapper) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return wrap(frameOf(thread), args[0])
	})
}

// wrapResult stands in for one of the language's own functions.
func wrapResult(name string, wrap wrapper) *starlark.Builtin {
	original := starlark.Universe[name].(*starlark.Builtin)
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		result, err := original.CallInternal(thread, args, named)
		if err != nil {
			return nil, err
		}
		return wrap(frameOf(thread), result)
	})
}

// operand is the right side of an operator. The interpreter knows no such type,
// so it leaves the operation to Binary.
type operand struct {
	starlark.Value
	frame *frame
}

// newOperand leaves a float as it is, since nothing large can be made with one.
func newOperand(f *frame, v starlark.Value) (starlark.Value, error) {
	if _, isFloat := v.(starlark.Float); isFloat {
		return v, nil
	}
	return operand{v, f}, nil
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

// printed returns the right side of "%".
func printed(f *frame, v starlark.Value) (starlark.Value, error) {
	if dict, ok := v.(*starlark.Dict); ok {
		return printedDict{dict, f}, f.afford(printCost(v))
	}
	return v, f.afford(printCost(v))
}

// printedDict pays for each "%(key)s", since a format may name one key any number of times.
type printedDict struct {
	*starlark.Dict
	frame *frame
}

// Get implements starlark.Mapping.
func (d printedDict) Get(key starlark.Value) (starlark.Value, bool, error) {
	value, found, err := d.Dict.Get(key)
	if !found {
		return nil, false, err
	}
	err = d.frame.afford(printCost(value))
	return value, err == nil, err
}

// meteredMethod leaves alone all but the methods that have a cost.
func meteredMethod(_ *frame, v starlark.Value) (starlark.Value, error) {
	method, ok := v.(*starlark.Builtin)
	if !ok || methodCost(method.Name()) == nil {
		return v, nil
	}
	return metered(method, methodCost(method.Name())), nil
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
	}).BindReceiver(b.Receiver()) // so that freezing it freezes the receiver
}
