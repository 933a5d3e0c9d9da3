package world

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Value is what a script's variable holds: nil, a bool, an int64, a *big.Int that no
// int64 can hold, a float64, a string of any bytes, a ThingID, a List, a Tuple or a Dict.
// It is never changed.
//
// It is stored as JSON, in which a float always has a point or an exponent. What JSON
// lacks is an object with one field:
//
//	{"float": "+Inf"}      also "-Inf" and "NaN"
//	{"bytes": "c3"}        a string that is not UTF-8, in hexadecimal
//	{"thing": "ID"}
//	{"tuple": [ITEM, ...]}
//	{"dict": [[KEY, VALUE], ...]}
type Value any

// ThingID is a Value that refers to a thing, which may be gone.
type ThingID string

// List and Tuple are the Values that are sequences.
type (
	List  []Value
	Tuple []Value
)

// Dict is a Value that holds pairs of a key and a value, in order.
type Dict [][2]Value

// variable is a Value in a thing's tree.
type variable struct{ value Value }

// Var returns the value of a thing's variable, or nil.
func (t *Thing) Var(name string) Value {
	v, _ := t.vars.get(name).(variable)
	return v.value
}

// VarNames returns the names of a thing's variables, sorted.
func (t *Thing) VarNames() []string {
	names := make([]string, 0, t.vars.len())
	for name := range t.vars.all() {
		names = append(names, name)
	}
	return names
}

// VarUsage returns how many variables a thing has, and the bytes of their names
// together with the SizeOf their values.
func (t *Thing) VarUsage() (count, size int) { return t.vars.len(), t.vars.totalSize() }

// SetVar sets a variable, or deletes it if value is nil. It does nothing to a thing
// that no longer exists.
func (w *World) SetVar(t *Thing, name string, value Value) {
	if !t.exists || sameValue(t.Var(name), value) {
		return
	}
	next := t.state
	if value == nil {
		next.vars = t.vars.without(name)
	} else {
		next.vars = t.vars.with(name, variable{value})
	}
	w.set(t, next).name = name
}

// SizeOf returns about how many bytes it takes to write a value in a script. It is
// never more than format 1 counted, so what was within the limits then still is.
func SizeOf(value Value) (size int) {
	const delimiters = 2
	const separator = 1
	var digits [32]byte
	switch v := value.(type) {
	case nil, bool:
		return len("True")
	case int64:
		return len(strconv.AppendInt(digits[:0], v, 10))
	case *big.Int:
		return v.BitLen() * 3 / 10
	case float64:
		return len(strconv.AppendFloat(digits[:0], v, 'g', -1, 64))
	case string:
		return len(v) + delimiters
	case ThingID:
		return len(v) + delimiters
	case Tuple:
		return SizeOf(List(v))
	case List:
		for _, item := range v {
			size += SizeOf(item) + separator
		}
	case Dict:
		for _, pair := range v {
			size += SizeOf(pair[0]) + SizeOf(pair[1]) + 2*separator
		}
	}
	return size + delimiters
}

// sameValue is stricter than a script's ==: 1 is not 1.0, and the order of a dict counts.
func sameValue(a, b Value) bool {
	switch a := a.(type) {
	case *big.Int:
		b, ok := b.(*big.Int)
		return ok && a.Cmp(b) == 0
	case float64:
		b, ok := b.(float64)
		return ok && math.Float64bits(a) == math.Float64bits(b)
	case List:
		b, ok := b.(List)
		return ok && slices.EqualFunc(a, b, sameValue)
	case Tuple:
		b, ok := b.(Tuple)
		return ok && slices.EqualFunc(a, b, sameValue)
	case Dict:
		b, ok := b.(Dict)
		return ok && slices.EqualFunc(a, b, func(x, y [2]Value) bool { return sameValue(x[0], y[0]) && sameValue(x[1], y[1]) })
	}
	return a == b
}

// MarshalJSON implements json.Marshaler.
func (v variable) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(toJSON(v.value))
	return out.Bytes(), err
}

type tagged = map[string]any

// toJSON returns what encoding/json writes as a value's stored form.
func toJSON(value Value) any {
	switch v := value.(type) {
	case float64:
		text := strconv.FormatFloat(v, 'g', -1, 64)
		if math.IsInf(v, 0) || math.IsNaN(v) {
			return tagged{"float": text}
		}
		if !strings.ContainsAny(text, ".e") {
			text += ".0"
		}
		return json.Number(text)
	case string:
		if !utf8.ValidString(v) {
			return tagged{"bytes": hex.EncodeToString([]byte(v))}
		}
	case ThingID:
		return tagged{"thing": v}
	case List:
		return itemsToJSON(v)
	case Tuple:
		return tagged{"tuple": itemsToJSON(v)}
	case Dict:
		pairs := make([]any, len(v))
		for i, pair := range v {
			pairs[i] = itemsToJSON(pair[:])
		}
		return tagged{"dict": pairs}
	}
	return value
}

func itemsToJSON(items []Value) []any {
	converted := make([]any, len(items))
	for i, item := range items {
		converted[i] = toJSON(item)
	}
	return converted
}

func readVariable(_ string, decode func(into any) error) (any, error) {
	var stored json.RawMessage
	if err := decode(&stored); err != nil {
		return nil, err
	}
	// Most variables are counters, which need no decoder.
	if n, err := strconv.ParseInt(string(stored), 10, 64); err == nil {
		return variable{n}, nil
	}
	value, err := readValue(stored)
	return variable{value}, err
}

func readValue(stored []byte) (Value, error) {
	var parsed any
	decoder := json.NewDecoder(bytes.NewReader(stored))
	decoder.UseNumber()
	if err := decoder.Decode(&parsed); err != nil {
		return nil, err
	}
	value, ok := fromJSON(parsed)
	if !ok || value == nil {
		return nil, fmt.Errorf("%.60s is not the value of a variable", stored)
	}
	return value, nil
}

// MarshalJSON lets a List be saved in a part or a table.
func (l List) MarshalJSON() ([]byte, error) { return variable{l}.MarshalJSON() }

// UnmarshalJSON implements json.Unmarshaler.
func (l *List) UnmarshalJSON(stored []byte) error {
	value, err := readValue(stored)
	*l, _ = value.(List)
	return err
}

// fromJSON is the reverse of toJSON.
func fromJSON(parsed any) (Value, bool) {
	switch v := parsed.(type) {
	case json.Number:
		return numberFromJSON(string(v))
	case []any:
		return itemsFromJSON(v)
	case tagged:
		if len(v) != 1 {
			return nil, false
		}
		for tag, content := range v {
			return taggedFromJSON(tag, content)
		}
	}
	return parsed, true
}

func numberFromJSON(text string) (Value, bool) {
	if strings.ContainsAny(text, ".eE") {
		x, err := strconv.ParseFloat(text, 64)
		return x, err == nil
	}
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n, true
	}
	return new(big.Int).SetString(text, 10)
}

func itemsFromJSON(parsed any) (List, bool) {
	array, ok := parsed.([]any)
	items := make(List, len(array))
	for i := 0; ok && i < len(array); i++ {
		items[i], ok = fromJSON(array[i])
	}
	return items, ok
}

func taggedFromJSON(tag string, content any) (Value, bool) {
	text, isText := content.(string)
	switch tag {
	case "float":
		x, err := strconv.ParseFloat(text, 64)
		return x, err == nil
	case "bytes":
		raw, err := hex.DecodeString(text)
		return string(raw), isText && err == nil
	case "thing":
		return ThingID(text), isText
	case "tuple":
		items, ok := itemsFromJSON(content)
		return Tuple(items), ok
	case "dict":
		return dictFromJSON(content)
	}
	return nil, false
}

func dictFromJSON(parsed any) (Dict, bool) {
	pairs, ok := itemsFromJSON(parsed)
	dict := make(Dict, len(pairs))
	for i, item := range pairs {
		pair, _ := item.(List)
		if len(pair) != 2 {
			return nil, false
		}
		dict[i] = [2]Value(pair)
	}
	return dict, ok
}
