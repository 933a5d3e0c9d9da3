//go:build unix

package store

import (
	"errors"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// freeBytes returns what an ordinary user may still write to a folder's disk.
func freeBytes(dir string) (free int64, known bool) {
	var disk unix.Statfs_t
	if err := unix.Statfs(dir, &disk); err != nil {
		return 0, false
	}
	// Some network and virtual file systems report no size at all.
	return int64(disk.Bavail) * int64(disk.Bsize), disk.Blocks > 0
}

// giveToOwnerOf hands a file that root has written to the owner of a folder, who
// could not open it otherwise.
func giveToOwnerOf(dir, file string) {
	info, err := os.Stat(dir)
	if err != nil || os.Geteuid() != 0 {
		return
	}
	owner := info.Sys().(*syscall.Stat_t)
	_ = os.Lchown(file, int(owner.Uid), int(owner.Gid)) // not every file system has owners
}

func syncDir(dir string) error {
	file, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
