package main

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// privateFiles are the patterns of what must stay out of version control:
// password hashes, players' mail and addresses, and keys.
var privateFiles = []string{
	"/var/",
	"*.db",   // backups, and a database in another folder
	"*.db.*", // what a restore or an unfinished copy leaves beside one
	"*.bak",
	"*.pem",
	"*.key",
	"*.log",
	"*.log.*",
	"nohup.out",
}

const privateHeading = "# Private: databases, backups, keys and logs.\n"

// ignorePrivateFiles adds to a .gitignore the patterns that it lacks, and returns
// fs.ErrExist if it has them all.
func ignorePrivateFiles(name string) error {
	old, err := os.ReadFile(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	lines := strings.Split(strings.ReplaceAll(string(old), "\r\n", "\n"), "\n")
	missing := slices.DeleteFunc(slices.Clone(privateFiles), func(pattern string) bool {
		return slices.Contains(lines, pattern)
	})
	if len(missing) == 0 {
		return fs.ErrExist
	}
	addition := privateHeading + strings.Join(missing, "\n") + "\n"
	if len(old) > 0 {
		addition = "\n" + addition // its last line may have no end
	}
	return writeFile(name, os.O_APPEND, addition)
}
