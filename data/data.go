// Package data ships the starter world and the stock rule packs inside the binary.
package data

import (
	"embed"
	"io/fs"
)

//go:embed templates rules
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
