package store

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
)

// The owner of a data folder holds the first of these files, and says who it is in the second.
const (
	lockName  = "owner.lock"
	OwnerName = "owner.json"
)

// makeFolder makes a data folder that only its owner can enter. One that already has files in it is left
// as it is, since it may not be Vigil's alone; Vigil's own files are private anyway.
func makeFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("cannot make the data folder: %w", err)
	}
	if files, err := os.ReadDir(dir); err == nil && len(files) == 0 {
		_ = os.Chmod(dir, 0o700) // A mounted volume may belong to someone else.
	}
	return nil
}

// folder is the ownership of a data folder.
type folder struct {
	dir  string
	mu   sync.Mutex
	lock *flock.Flock
}

func newFolder(dir string) *folder {
	return &folder{dir: dir, lock: flock.New(filepath.Join(dir, lockName))}
}

func (f *folder) Announce(self Owner, _ func()) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.lock.Locked() {
		return nil
	}
	taken, err := f.lock.TryLock()
	if err != nil {
		return fmt.Errorf("cannot lock the data folder: %w", err)
	}
	path := filepath.Join(f.dir, OwnerName)
	if !taken {
		owner := &Owner{}
		text, _ := os.ReadFile(path)
		_ = json.Unmarshal(text, owner) // One that has only just started has no address yet.
		return owner
	}
	text, _ := json.Marshal(self) // It is two strings.
	return os.WriteFile(path, text, 0o600)
}

func (f *folder) Claim(string) error { return f.Announce(Owner{}, nil) }
func (f *folder) Release(string)     {}
func (f *folder) Shared() bool       { return false }
func (f *folder) resign() error      { return f.lock.Unlock() }
