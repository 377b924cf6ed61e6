package server

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// A data folder has one owner at a time, who holds the first of these files and writes its address in the second.
const (
	lockName    = "owner.lock"
	addressName = "owner.url"
)

// InUse says that another Vigil owns the data folder.
type InUse struct {
	Folder string
	// URL reaches the owner from this machine.
	URL string
}

func (e *InUse) Error() string {
	return fmt.Sprintf("another Vigil, at %s, is using %s; stop it, or name another folder with --data", e.URL, e.Folder)
}

// own takes a data folder. The system frees it if this process dies.
func own(folder, url string) (*flock.Flock, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	lock, address := flock.New(filepath.Join(folder, lockName)), filepath.Join(folder, addressName)
	if taken, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot lock the data folder: %w", err)
	} else if !taken {
		owner, _ := os.ReadFile(address) // An owner that has only just started has no address yet.
		return nil, &InUse{folder, string(owner)}
	}
	return lock, os.WriteFile(address, []byte(url), 0o600)
}
