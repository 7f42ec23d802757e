//go:build !unix

package localpg

import (
	"errors"
	"os"
	"syscall"
)

// accountFor refuses: sharing and privacy rest on Unix's inherited locks and file modes.
func accountFor(string) (account, error) {
	return account{}, errors.New("it needs Linux or macOS: use WSL, or set CARREL_DATABASE_URL to a PostgreSQL server")
}

func (account) detached() *syscall.SysProcAttr { return nil }

func tryLock(*os.File) (bool, error) { return false, errors.ErrUnsupported }
