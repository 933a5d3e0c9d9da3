package content

import (
	"errors"
	"fmt"
	"io/fs"
)

// ErrUnsound starts the error of a world that cannot be loaded.
var ErrUnsound = errors.New("the world has errors")

// LoadSound is Load for a caller who can only use a world without errors.
func (l *Loader) LoadSound(fsys fs.FS) (*Set, error) {
	set, found := l.Load(fsys)
	if set == nil {
		return nil, fmt.Errorf("%w:\n%s", ErrUnsound, found)
	}
	return set, nil
}
