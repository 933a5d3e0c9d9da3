package store

import "golang.org/x/sys/windows"

// freeBytes returns what this user may still write to a folder's disk.
func freeBytes(dir string) (free int64, known bool) {
	name, err := windows.UTF16PtrFromString(dir)
	if err != nil {
		return 0, false
	}
	var available uint64
	err = windows.GetDiskFreeSpaceEx(name, &available, nil, nil)
	return int64(available), err == nil
}

// giveToOwnerOf has nothing to do: a new file inherits its folder's rights.
func giveToOwnerOf(_, _ string) {}

// syncDir has nothing to do: a folder cannot be synced.
func syncDir(string) error { return nil }
