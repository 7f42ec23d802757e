package localredis

import "syscall"

// endWithParent keeps a test that panics from leaving its server behind.
func endWithParent() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
