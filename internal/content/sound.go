package content

import (
	"fmt"
	"io/fs"
)

// LoadSound is Load for a caller who can only use a world without errors.
func (l *Loader) LoadSound(fsys fs.FS) (*Set, error) {
	set, found := l.Load(fsys)
	if set == nil {
		return nil, fmt.Errorf("the world has errors:\n%s", found)
	}
	return set, nil
}
