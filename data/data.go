// Package data ships the starter world inside the binary.
package data

import (
	"embed"
	"io/fs"
)

//go:embed templates
var files embed.FS

// Templates returns the starter world's folder.
func Templates() fs.FS {
	templates, _ := fs.Sub(files, "templates") // the name is valid
	return templates
}
