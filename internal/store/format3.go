package store

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"math/big"
	"strconv"
	"strings"

	"go.starlark.net/syntax"
)

// separateParts is the step to format 3, in which variables and the state of features
// are records of their own, each under its owner's id, a space and its name.
func separateParts(m *migration) error {
	things, err := moveVariables(m)
	if err != nil {
		return err
	}
	if err := moveSettings(m, things); err != nil {
		return err
	}
	if err := moveExplored(m, things); err != nil {
		return err
	}
	return moveTemplateKeys(m)
}

// object is a JSON object of which a step changes some fields, and keeps the rest as they are.
type object map[string]json.RawMessage

// field decodes a field, if the object has it.
func (o object) field(name string, into any) error {
	if o[name] == nil {
		return nil
	}
	return json.Unmarshal(o[name], into)
}

// setObject sets a field to another object, or deletes it if that is empty.
func (o object) setObject(name string, value object) error {
	if len(value) == 0 {
		delete(o, name)
		return nil
	}
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	o[name] = encoded.Bytes()
	return err
}

// moveVariables takes traits.vars out of each thing. It returns the ids of all things.
func moveVariables(m *migration) (things map[string]bool, err error) {
	things = map[string]bool{}
	err = m.each("things", func(id string, decode func(any) error) error {
		things[id] = true
		var found struct {
			Traits struct {
				Vars map[string]string `json:"vars"`
			} `json:"traits"`
		}
		if err := decode(&found); err != nil || len(found.Traits.Vars) == 0 {
			return err
		}
		for name, source := range found.Traits.Vars {
			if err := putVariable(m, id, name, source); err != nil {
				return err
			}
		}
		var thing, traits object
		if err := decode(&thing); err != nil {
			return err
		}
		if err := thing.field("traits", &traits); err != nil {
			return err
		}
		delete(traits, "vars")
		if err := thing.setObject("traits", traits); err != nil {
			return err
		}
		return m.put("things", id, thing)
	})
	return things, err
}

func putVariable(m *migration, id, name, source string) error {
	if name == "\ttimers" { // the names of the thing's timers, each followed by a line break
		return m.put("parts", id+" script timers", strings.Split(strings.TrimSuffix(source, "\n"), "\n"))
	}
	value, err := convertSource(source)
	if err != nil {
		// No script could read it either. As a string it is kept, and the world still opens.
		value = source
	}
	return m.put("variables", id+" "+name, value)
}

func moveSettings(m *migration, things map[string]bool) error {
	return m.each("settings", func(id string, decode func(any) error) error {
		if err := m.delete("settings", id); err != nil || !things[id] {
			return err
		}
		var settings object
		if err := decode(&settings); err != nil {
			return err
		}
		for field, part := range map[string]string{"left": "channels left", "ignored": "ignored"} {
			if settings[field] == nil {
				continue
			}
			if err := m.put("parts", id+" "+part, settings[field]); err != nil {
				return err
			}
			delete(settings, field)
		}
		return m.put("parts", id+" settings", settings)
	})
}

func moveExplored(m *migration, things map[string]bool) error {
	return m.each("explored", func(id string, decode func(any) error) error {
		if err := m.delete("explored", id); err != nil || !things[id] {
			return err
		}
		var rooms json.RawMessage
		if err := decode(&rooms); err != nil {
			return err
		}
		return m.put("parts", id+" explored", rooms)
	})
}

func moveTemplateKeys(m *migration) error {
	return m.each("templates", func(key string, decode func(any) error) error {
		var template, parts object
		if err := decode(&template); err != nil {
			return err
		}
		if err := template.field("parts", &parts); err != nil {
			return err
		}
		keys := object{}
		for _, name := range []string{"price", "board"} {
			if parts[name] != nil {
				keys[name] = parts[name]
				delete(parts, name)
			}
		}
		if len(keys) == 0 {
			return nil
		}
		if err := errors.Join(template.setObject("parts", parts), template.setObject("keys", keys)); err != nil {
			return err
		}
		return m.put("templates", key, template)
	})
}

var errNotAValue = errors.New("it is not a value as formats 1 and 2 wrote them")

// convertSource turns the Starlark expression that a variable was stored as into
// what encodes as its JSON.
func convertSource(source string) (any, error) {
	expression, err := new(syntax.FileOptions).ParseExpr("variable", source, 0)
	if err != nil {
		return nil, err
	}
	return convertExpression(expression)
}

func convertExpression(expression syntax.Expr) (any, error) {
	switch e := expression.(type) {
	case *syntax.Ident:
		if value, ok := map[string]any{"None": nil, "True": true, "False": false}[e.Name]; ok {
			return value, nil
		}
	case *syntax.Literal:
		return convertLiteral(e), nil
	case *syntax.UnaryExpr:
		operand, _ := convertExpression(e.X)
		if number, ok := operand.(json.Number); ok && e.Op == syntax.MINUS {
			return "-" + number, nil
		}
	case *syntax.ParenExpr:
		return convertExpression(e.X)
	case *syntax.ListExpr:
		return convertExpressions(e.List)
	case *syntax.TupleExpr:
		items, err := convertExpressions(e.List)
		return map[string]any{"tuple": items}, err
	case *syntax.CallExpr:
		if function, ok := e.Fn.(*syntax.Ident); ok && len(e.Args) == 1 {
			return convertCall(function.Name, e.Args[0])
		}
	}
	return nil, errNotAValue
}

func convertExpressions(expressions []syntax.Expr) ([]any, error) {
	items := make([]any, len(expressions))
	for i, expression := range expressions {
		item, err := convertExpression(expression)
		if err != nil {
			return nil, err
		}
		items[i] = item
	}
	return items, nil
}

func convertLiteral(literal *syntax.Literal) any {
	switch value := literal.Value.(type) {
	case int64:
		return json.Number(strconv.FormatInt(value, 10))
	case *big.Int:
		return json.Number(value.String())
	case float64:
		text := strconv.FormatFloat(value, 'g', -1, 64)
		if !strings.ContainsAny(text, ".e") {
			text += ".0"
		}
		return json.Number(text)
	}
	return literal.Value // a string
}

// convertCall knows float("nan"), raw(b"\xff"), thing("ID") and dict([(KEY, VALUE), ...]).
func convertCall(function string, expression syntax.Expr) (any, error) {
	argument, err := convertExpression(expression)
	if err != nil {
		return nil, err
	}
	text, isText := argument.(string)
	items, isList := argument.([]any)
	switch {
	case function == "float" && isText:
		x, err := strconv.ParseFloat(text, 64)
		return map[string]any{"float": strconv.FormatFloat(x, 'g', -1, 64)}, err
	case function == "raw" && isText:
		return map[string]any{"bytes": hex.EncodeToString([]byte(text))}, nil
	case function == "thing" && isText:
		return map[string]any{"thing": text}, nil
	case function == "dict" && isList:
		for i, item := range items {
			tuple, _ := item.(map[string]any)
			pair, _ := tuple["tuple"].([]any)
			if len(pair) != 2 {
				return nil, errNotAValue
			}
			items[i] = pair
		}
		return map[string]any{"dict": items}, nil
	}
	return nil, errNotAValue
}
