package localpg

import (
	"io/fs"
	"os"
	"runtime"
)

// account is the user that PostgreSQL runs as. The zero value is the current user.
type account struct {
	borrowed bool // we are root, which PostgreSQL refuses to be
	uid, gid uint32
}

// makeDir creates a folder that only this account can enter.
func (a account) makeDir(path string) error {
	if err := os.Mkdir(path, 0o700); err != nil || !a.borrowed {
		return err
	}
	return os.Lchown(path, int(a.uid), int(a.gid))
}

// parentMode is the mode of the folders that we create above the data. Only
// Linux lets a borrowed account reach the data without passing through them.
func (a account) parentMode() fs.FileMode {
	if a.borrowed && runtime.GOOS != "linux" {
		return 0o711
	}
	return 0o700
}
