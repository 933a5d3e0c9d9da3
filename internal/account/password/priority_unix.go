//go:build unix

package password

import (
	"os/exec"
	"syscall"
)

// niceness gives a worker about a tenth of a busy core: players come first, and
// logins still finish on a machine with no time to spare.
const niceness = 10

// startInBackground gives the process a group of its own, because on Linux only
// a group's priority covers all of its threads. It also keeps Ctrl-C from it.
func startInBackground(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	// This is refused if the server itself runs lower still, which is as good.
	_ = syscall.Setpriority(syscall.PRIO_PGRP, cmd.Process.Pid, niceness)
	return nil
}
