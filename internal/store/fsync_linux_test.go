package store

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// The null device takes every write and fails every fsync, so it is put in place of the store's open log.
func TestAFailedFsyncLeavesTheWriteInDoubt(t *testing.T) {
	folder, err := filepath.EvalSymlinks(t.TempDir())
	same(t, "error", err, nil)
	s, err := OpenSQLite(t.Context(), folder)
	same(t, "error", err, nil)
	defer s.Close() //nolint:errcheck // Its log is broken.
	same(t, "error", errors.Join(s.Append(numbered("a", 1)), s.Erase()), nil)
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	same(t, "error", err, nil)
	open, err := os.ReadDir("/proc/self/fd")
	same(t, "error", err, nil)
	for _, entry := range open {
		if target, _ := os.Readlink("/proc/self/fd/" + entry.Name()); target == filepath.Join(folder, FileName+LogSuffix) {
			fd, _ := strconv.Atoi(entry.Name())
			same(t, "error", unix.Dup3(int(null.Fd()), fd, unix.O_CLOEXEC), nil)
		}
	}
	same(t, "error", null.Close(), nil)
	err = s.Append(numbered("a", 2))
	const ioerrFsync = "(1034)"
	if !errors.Is(err, ErrUnsure) || !strings.Contains(err.Error(), ioerrFsync) {
		t.Fatal(err)
	}
}
