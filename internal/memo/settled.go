package memo

import (
	"sync/atomic"
	"unsafe"
)

// Settled marks a type whose lists are never changed in place, nor anything that they lead to. Such a list
// is known by its address, so that a long history is not read again at every move.
type Settled interface{ Settled() }

// settledList holds on to a list, so that no other can take its address.
type settledList struct {
	items  unsafe.Pointer
	length int
	shape  *Shape
	sum    uint64
}

var settledLists [4096]atomic.Pointer[settledList]

func (s *step) sumSettled(items unsafe.Pointer, length int) uint64 {
	slot := &settledLists[Mix(uint64(length), uint64(uintptr(items)))%uint64(len(settledLists))]
	known := slot.Load()
	if known == nil || known.items != items || known.length != length || known.shape != s.of {
		known = &settledList{items, length, s.of, s.sumItems(0, items, length)}
		slot.Store(known)
	}
	return known.sum
}
