// Package oxidusd ships the top folder's config.yaml inside the binary, since a
// package can embed no file above its own folder. The program is cmd/oxidusd.
package oxidusd

import _ "embed"

// ConfigFile is the text of config.yaml. It gives every setting its default and,
// in the comment above the key, its help.
//
//go:embed config.yaml
var ConfigFile string
