package store

import (
	"errors"
	"fmt"
)

// ErrNoRoom is why a copy that would fill the disk is not made.
var ErrNoRoom = errors.New("it would fill the disk")

// minSpareBytes is twice what a busy server's journal adds to the file.
const minSpareBytes = 32 << 20

// checkRoom refuses a copy that would leave the disk less than its own size
// again, so that the database can go on growing.
func checkRoom(dir string, copyBytes int64) error {
	free, known := freeBytes(dir)
	spare := max(copyBytes, minSpareBytes)
	if !known || free >= copyBytes+spare {
		return nil
	}
	return fmt.Errorf("%w (it takes %d KiB, %d KiB must stay free for the game, and %d KiB are free)",
		ErrNoRoom, copyBytes>>10, spare>>10, free>>10)
}
