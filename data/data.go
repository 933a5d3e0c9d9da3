// Package data ships the starter world, the bare worlds and the stock rule packs inside the binary.
package data

import (
	"cmp"
	"embed"
	"io/fs"
)

//go:embed templates bare rules
var files embed.FS

// Templates returns the starter world's folder.
func Templates() fs.FS {
	templates, _ := fs.Sub(files, "templates") // the name is valid
	return templates
}

// Rules returns the folder that holds one for each stock rule pack.
func Rules() fs.FS {
	rules, _ := fs.Sub(files, "rules") // the name is valid
	return rules
}

// Bare returns the folder of the least world that uses a stock rule pack, or with "" none.
func Bare(pack string) (fs.FS, error) { return fs.Sub(files, "bare/"+cmp.Or(pack, "plain")) }
