package script

import (
	"errors"

	"go.starlark.net/starlark"
)

// opaque gives a type the methods of a value that scripts can only hand on.
type opaque struct{}

func (opaque) Freeze()               {}
func (opaque) Truth() starlark.Bool  { return true }
func (opaque) Hash() (uint32, error) { return 0, errors.New("this value cannot be a key") }
