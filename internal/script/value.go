package script

import (
	"fmt"
	"iter"
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/oxidusd/oxidusd/internal/world"
)

var errVarsFull = fmt.Errorf("a thing may have at most %d variables, of %d KiB in all", maxVars, maxVarsBytes>>10)

// saver turns a script's value into one that a variable can hold.
type saver struct {
	// size is at most the world.SizeOf what it has converted. It ends the work early on
	// a value that is vast, or that holds the same list many times over.
	size int
}

func (s *saver) convert(value starlark.Value, depth int) (world.Value, error) {
	s.size += max(starlark.Len(value), 0)
	switch {
	case depth > maxValueDepth:
		return nil, fmt.Errorf("a variable's value may nest at most %d deep", maxValueDepth)
	case s.size > maxVarsBytes:
		return nil, errVarsFull
	}
	switch v := value.(type) {
	case starlark.NoneType:
		return nil, nil
	case starlark.Bool:
		return bool(v), nil
	case starlark.Int:
		if n, fits := v.Int64(); fits {
			return n, nil
		}
		n := v.BigInt()
		s.size += world.SizeOf(n)
		return n, nil
	case starlark.Float:
		return float64(v), nil
	case starlark.String:
		// A slice of a long string would keep all of that in memory.
		return strings.Clone(string(v)), nil
	case thing:
		return world.ThingID(v.ID()), nil
	case *starlark.List:
		return s.convertItems(v, depth)
	case starlark.Tuple:
		items, err := s.convertItems(v, depth)
		return world.Tuple(items), err
	case *starlark.Dict:
		return s.convertDict(v, depth)
	case lookup:
		return s.convertDict(v.dict(), depth)
	}
	return nil, fmt.Errorf("a variable cannot hold a value of type %s", value.Type())
}

func (s *saver) convertItems(sequence starlark.Indexable, depth int) (world.List, error) {
	items := make(world.List, sequence.Len())
	for i := range items {
		item, err := s.convert(sequence.Index(i), depth+1)
		if err != nil {
			return nil, err
		}
		items[i] = item
	}
	return items, nil
}

func (s *saver) convertDict(dict *starlark.Dict, depth int) (world.Dict, error) {
	pairs := make(world.Dict, dict.Len())
	for i, item := range dict.Items() {
		pair, err := s.convertItems(item, depth)
		if err != nil {
			return nil, err
		}
		pairs[i] = [2]world.Value(pair)
	}
	return pairs, nil
}

// restore turns a variable's value into a script's, which is not yet frozen. A thing
// that is gone becomes None.
func (r *Runner) restore(value world.Value) (starlark.Value, error) {
	switch v := value.(type) {
	case *big.Int:
		return starlark.MakeBigInt(v), nil
	case world.ThingID:
		return r.value(r.world.Thing(string(v))), nil
	case world.List:
		items, err := r.restoreItems(v)
		return starlark.NewList(items), err
	case world.Tuple:
		return r.restoreItems(v)
	case world.Dict:
		return r.restoreDict(v)
	}
	return r.valueOf(value)
}

func (r *Runner) restoreItems(values []world.Value) (starlark.Tuple, error) {
	items := make(starlark.Tuple, len(values))
	for i, value := range values {
		item, err := r.restore(value)
		if err != nil {
			return nil, err
		}
		items[i] = item
	}
	return items, nil
}

// restoreDict keeps the last value of keys that have become equal, as things that are gone do.
func (r *Runner) restoreDict(pairs world.Dict) (starlark.Value, error) {
	dict := starlark.NewDict(len(pairs))
	for i := range pairs {
		pair, err := r.restoreItems(pairs[i][:])
		if err != nil {
			return nil, err
		}
		if err := dict.SetKey(pair[0], pair[1]); err != nil {
			return nil, err
		}
	}
	return dict, nil
}

// ShownVars yields the name of each of a thing's variables, in order, with its value
// as staff are shown it: much like the expression that would make it.
func ShownVars(t *world.Thing) iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for _, name := range t.VarNames() {
			if !yield(name, string(appendShown(nil, t.Var(name)))) {
				return
			}
		}
	}
}

func appendShown(text []byte, value world.Value) []byte {
	switch v := value.(type) {
	case bool:
		return append(text, starlark.Bool(v).String()...)
	case int64:
		return strconv.AppendInt(text, v, 10)
	case *big.Int:
		return v.Append(text, 10)
	case float64:
		if math.IsInf(v, 0) || math.IsNaN(v) {
			return fmt.Appendf(text, "float(%q)", starlark.Float(v).String())
		}
		return append(text, starlark.Float(v).String()...)
	case string:
		if !utf8.ValidString(v) { // a slice can cut a character in two
			return fmt.Appendf(text, "raw(%s)", syntax.Quote(v, true))
		}
		return append(text, syntax.Quote(v, false)...)
	case world.ThingID:
		return fmt.Appendf(text, "thing(%s)", syntax.Quote(string(v), false))
	case world.List:
		return appendShownItems(text, "[", v, "]")
	case world.Tuple:
		return appendShownItems(text, "(", v, ")")
	case world.Dict:
		pairs := make([]world.Value, len(v))
		for i := range v {
			pairs[i] = world.Tuple(v[i][:])
		}
		return appendShownItems(text, "dict([", pairs, "])")
	}
	return append(text, "None"...)
}

func appendShownItems(text []byte, opening string, items []world.Value, closing string) []byte {
	text = append(text, opening...)
	for _, item := range items {
		text = append(appendShown(text, item), ',')
	}
	return append(text, closing...)
}
