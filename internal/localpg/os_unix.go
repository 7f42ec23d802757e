//go:build unix

package localpg

import (
	"errors"
	"fmt"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

// accountFor chooses who runs the server on the data folder dir. For root that
// is the data's owner or, for new data, "postgres" or else "nobody".
func accountFor(dir string) (account, error) {
	if os.Geteuid() != 0 {
		return account{}, nil
	}
	var stat syscall.Stat_t
	if syscall.Stat(dir, &stat) == nil {
		if stat.Uid == 0 {
			return account{}, fmt.Errorf("%s belongs to root, and PostgreSQL refuses to run as root: "+
				"give it to another user with chown -R", dir)
		}
		return account{borrowed: true, uid: stat.Uid, gid: stat.Gid}, nil
	}
	for _, name := range []string{"postgres", "nobody"} {
		if u, err := user.Lookup(name); err == nil {
			uid, uidErr := strconv.ParseInt(u.Uid, 10, 64)
			gid, gidErr := strconv.ParseInt(u.Gid, 10, 64)
			// On macOS, nobody is -2, which is meant to wrap around.
			return account{borrowed: true, uid: uint32(uid), gid: uint32(gid)}, errors.Join(uidErr, gidErr)
		}
	}
	return account{}, errors.New(`PostgreSQL refuses to run as root, and there is no user "postgres" or "nobody": ` +
		"run Carrel as an ordinary user")
}

// detached runs a program as this account in a session of its own, where
// Ctrl-C does not reach it while Carrel is still finishing requests.
func (a account) detached() *syscall.SysProcAttr {
	attr := &syscall.SysProcAttr{Setsid: true}
	if a.borrowed {
		attr.Credential = &syscall.Credential{Uid: a.uid, Gid: a.gid}
	}
	return attr
}

// tryLock takes a lock that child processes share by inheriting the file.
func tryLock(file *os.File) (free bool, err error) {
	err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		return false, nil
	}
	return err == nil, err
}
