package script

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

func declareKey(c *call) (starlark.Value, error) {
	var sections []string
	var given starlark.Value
	var d content.Declaration
	if err := c.unpack(stringsInto{&sections}, &d.Name, &given, &d.Help); err != nil {
		return nil, err
	}
	if err := c.complete(&d, given); err != nil {
		return nil, err
	}
	for _, in := range sections {
		if all := content.KeySections(); !slices.Contains(all, in) {
			return nil, c.errorf("%.40q takes no keys (the sections that do are %s)", in, english.List(all, "and"))
		}
		d.In = in
		c.declared.keys.Keys = append(c.declared.keys.Keys, d)
	}
	return starlark.None, nil
}

func declareSection(c *call) (starlark.Value, error) {
	var given starlark.Value
	var d content.Declaration
	if err := c.unpack(&d.Name, &given, &d.Help); err != nil {
		return nil, err
	}
	if err := c.complete(&d, given); err != nil {
		return nil, err
	}
	c.declared.keys.Sections = append(c.declared.keys.Sections, d)
	return starlark.None, nil
}

func (c *call) complete(d *content.Declaration, given starlark.Value) (err error) {
	d.Pos = c.declaringForPack()
	if !content.IsName(d.Name) {
		return c.errorf("%v", errNoName(d.Name))
	}
	d.Type, err = c.typeOf(given)
	return err
}

func errNoName(name string) error {
	return fmt.Errorf(`%.60q cannot be a name (write one word of small letters, digits and "_")`, name)
}

// typeValue is what one_of, map_of and field return.
type typeValue struct {
	opaque
	field   content.TypeField
	isField bool
	size    int // see maxTypeSize
}

func (*typeValue) String() string { return "type" }
func (*typeValue) Type() string   { return "type" }

// maxTypeSize bounds the parts of a type, which could otherwise hold one part any number of times.
const maxTypeSize = 1000

// typeReader turns a script's value into a type.
type typeReader struct{ size int }

func (c *call) typeOf(given starlark.Value) (content.Type, error) {
	made, err := c.typeValueOf(given)
	return made.field.Type, err
}

func (c *call) typeValueOf(given starlark.Value) (*typeValue, error) {
	var reader typeReader
	t, err := reader.read(given)
	if err != nil {
		err = c.errorf("%v", err)
	}
	return &typeValue{field: content.TypeField{Type: t}, size: reader.size}, err
}

func (r *typeReader) read(given starlark.Value) (content.Type, error) {
	field, err := r.readField(given)
	if made, ok := given.(*typeValue); ok && made.isField {
		err = errors.New("field is only for the keys of a record")
	}
	return field.Type, err
}

func (r *typeReader) readField(given starlark.Value) (field content.TypeField, err error) {
	r.size++
	switch given := given.(type) {
	case starlark.String:
		field.Type.Name = string(given)
	case *typeValue:
		r.size += given.size
		field = given.field
	case *starlark.List:
		field.Type, err = r.readList(given)
	case *starlark.Dict:
		field.Type, err = r.readRecord(given)
	default:
		err = fmt.Errorf(`got %s, want a type: a name such as "number", a list of one type, or a dict of them`, given.Type())
	}
	return field, err
}

func (r *typeReader) checkSize() error {
	if r.size > maxTypeSize {
		return fmt.Errorf("a type may have at most %d parts", maxTypeSize)
	}
	return nil
}

func (r *typeReader) readList(list *starlark.List) (content.Type, error) {
	if err := r.checkSize(); err != nil {
		return content.Type{}, err
	}
	if list.Len() != 1 {
		return content.Type{}, errors.New(`a list type has one item, as in ["thing"] (for a choice of words, write one_of("a", "b"))`)
	}
	item, err := r.read(list.Index(0))
	return content.Type{Form: content.List, Item: &item}, err
}

func (r *typeReader) readRecord(dict *starlark.Dict) (content.Type, error) {
	record := content.Type{Form: content.Fielded}
	for key, value := range dict.Entries() {
		if err := r.checkSize(); err != nil {
			return record, err
		}
		field, err := r.readField(value)
		if err != nil {
			return record, err
		}
		field.Name, _ = starlark.AsString(key)
		if !content.IsName(field.Name) {
			return record, errNoName(field.Name)
		}
		record.Fields = append(record.Fields, field)
	}
	return record, r.checkSize()
}

func typeOfChoices(c *call) (starlark.Value, error) {
	var given starlark.Value = c.words
	if len(c.words) == 1 {
		given = c.words[0]
	}
	choices, ok := stringsOf(given)
	if !ok || len(choices) == 0 {
		return nil, c.errorf("the choices are strings")
	}
	return &typeValue{field: content.TypeField{Type: content.Type{Form: content.OneOf, Choices: choices}}}, c.unpack()
}

func typeOfMapping(c *call) (starlark.Value, error) {
	var given starlark.Value
	var keys string
	if err := c.unpack(&given, &keys); err != nil {
		return nil, err
	}
	made, err := c.typeValueOf(given)
	made.field.Type = content.Type{Form: content.Mapping, Name: keys, Item: new(made.field.Type)}
	return made, err
}

func typeOfField(c *call) (starlark.Value, error) {
	var given starlark.Value
	var fallback starlark.Value = starlark.None
	var required bool
	var help string
	if err := c.unpack(&given, &fallback, &required, &help); err != nil {
		return nil, err
	}
	made, err := c.typeValueOf(given)
	if err != nil {
		return nil, err
	}
	saved, err := new(saver).convert(fallback, 0)
	if err != nil {
		return nil, c.errorf("the default is a boolean, number or string, or a list or dict of them")
	}
	made.isField = true
	made.field.Default = plainData(saved)
	made.field.Required = required
	made.field.Help = help
	return made, nil
}
