package password

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// startInBackground lowers the process's priority and keeps Ctrl-C from it.
func startInBackground(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.BELOW_NORMAL_PRIORITY_CLASS | windows.CREATE_NEW_PROCESS_GROUP}
	return cmd.Start()
}
