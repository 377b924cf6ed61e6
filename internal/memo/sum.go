// Package memo saves work that has been done before: it tells whether a value has changed, and keeps what
// was made from it.
package memo

import (
	"encoding/binary"
	"hash/maphash"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"sync/atomic"
	"unsafe"
)

// The seeds are secret, so nobody can choose two values that have one sum.
var (
	textSeed   = maphash.MakeSeed()
	seed, salt = rand.Uint64(), rand.Uint64()
)

// Mix adds a number to a sum.
func Mix(sum, n uint64) uint64 { return fold(sum^seed, n^salt) }

func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}

// Text is the sum of some bytes.
func Text(data []byte) uint64 { return maphash.Bytes(textSeed, data) }

// Reader works out sums, for one goroutine at a time. The zero value is ready.
type Reader struct{ settled [4]settledList }

// settledList is the latest list of some shape. Holding on to it stops another from taking its address.
type settledList struct {
	of     *Shape
	items  unsafe.Pointer
	length int
	sum    uint64
}

// Sum adds to a sum the value at an address, which must be of the shape's type.
func (r *Reader) Sum(s *Shape, sum uint64, value unsafe.Pointer) uint64 {
	total, salt := uint64(0), salt
	for _, l := range s.words {
		total += fold(l.key, salt^*(*uint64)(unsafe.Add(value, l.offset)))
	}
	for _, l := range s.bytes {
		total += fold(l.key, salt^uint64(*(*uint8)(unsafe.Add(value, l.offset))))
	}
	for _, l := range s.texts {
		if text := *(*string)(unsafe.Add(value, l.offset)); text != "" {
			total += mixText(l.key, text)
		}
	}
	sum = Mix(sum, total)
	for i := range s.steps {
		step := &s.steps[i]
		switch at := unsafe.Add(value, step.offset); step.kind {
		case reflect.Pointer:
			if to := *(*unsafe.Pointer)(at); to == nil {
				sum = Mix(sum, 0)
			} else {
				sum = r.Sum(step.of, Mix(sum, 1), to)
			}
		case reflect.Slice:
			switch items, length := Items(at); {
			case items == nil:
				sum = Mix(sum, 0)
			case step.settled && length > 0:
				sum = Mix(sum, r.sumSettled(step, items, length))
			default:
				sum = r.sumItems(step, sum, items, length)
			}
		case reflect.Interface:
			sum = r.mixAny(sum, step.typ, at)
		default:
			sum = r.mixMap(sum, reflect.NewAt(step.typ, at))
		}
	}
	return sum
}

// Items reads the slice at an address: where its items start, which is nil if it is, and how many there are.
func Items(slice unsafe.Pointer) (first unsafe.Pointer, length int) {
	items := *(*[]struct{})(slice)
	return unsafe.Pointer(unsafe.SliceData(items)), len(items)
}

func (r *Reader) sumItems(s *step, sum uint64, items unsafe.Pointer, length int) uint64 {
	sum = Mix(sum, uint64(length)+1)
	for n := range uintptr(length) {
		sum = r.Sum(s.of, sum, unsafe.Add(items, n*s.size))
	}
	return sum
}

func (r *Reader) sumSettled(s *step, items unsafe.Pointer, length int) uint64 {
	known := &r.settled[0]
	for i := 1; i < len(r.settled) && known.of != s.of && known.of != nil; i++ {
		known = &r.settled[i]
	}
	if known.of != s.of || known.items != items || known.length != length {
		*known = settledList{s.of, items, length, r.sumItems(s, 0, items, length)}
	}
	return known.sum
}

// mixText is for the short texts of a view, for which a call of maphash costs more than the hashing.
func mixText(sum uint64, text string) uint64 {
	data, read := unsafe.Slice(unsafe.StringData(text), len(text)), binary.LittleEndian
	var first, last uint64
	switch n := len(data); {
	case n > 32:
		first = maphash.String(textSeed, text)
	case n > 16:
		sum = Mix(sum^read.Uint64(data), read.Uint64(data[8:]))
		first, last = read.Uint64(data[n-16:]), read.Uint64(data[n-8:])
	case n >= 8:
		first, last = read.Uint64(data), read.Uint64(data[n-8:])
	case n >= 4:
		first, last = uint64(read.Uint32(data)), uint64(read.Uint32(data[n-4:]))
	case n > 0:
		first = uint64(data[0])<<16 | uint64(data[n/2])<<8 | uint64(data[n-1])
	}
	return Mix(Mix(sum^first, last), uint64(len(data)))
}

// held is the shape of what an interface holds, if its first word is kind.
type held struct {
	kind  unsafe.Pointer
	shape *Shape
}

var lately [512]atomic.Pointer[held]

// mixAny reads an interface as two words: what stands for its type, and a pointer to its value or, if that is a
// pointer, the value itself.
func (r *Reader) mixAny(sum uint64, typ reflect.Type, at unsafe.Pointer) uint64 {
	words := (*[2]unsafe.Pointer)(at)
	if sum = Mix(sum, uint64(uintptr(words[0]))); words[1] == nil {
		return Mix(sum, 0)
	}
	slot := &lately[uintptr(words[0])/32%uintptr(len(lately))]
	known := slot.Load()
	if known == nil || known.kind != words[0] {
		t := reflect.NewAt(typ, at).Elem().Elem().Type()
		if t.Kind() == reflect.Pointer {
			t = t.Elem()
		} else if t.Kind() == reflect.Struct || t.Kind() == reflect.Array || t.Kind() == reflect.Map {
			panic("memo: an interface must hold " + t.String() + " by a pointer")
		}
		known = &held{words[0], ShapeOf(t)}
		slot.Store(known)
	}
	return r.Sum(known.shape, sum, words[1])
}

// mixMap adds up the sums of a map's pairs, so that their order makes no difference.
func (r *Reader) mixMap(sum uint64, pointer reflect.Value) uint64 {
	total := uint64(0)
	if pointer.Elem().IsNil() {
		return Mix(sum, 0)
	}
	if words, ok := reflect.TypeAssert[*map[string]string](pointer); ok {
		for key, value := range *words {
			total += mixText(mixText(0, key), value)
		}
		return Mix(sum, total+1)
	}
	t := pointer.Type().Elem()
	key, value := reflect.New(t.Key()), reflect.New(t.Elem())
	for pair := pointer.Elem().MapRange(); pair.Next(); {
		key.Elem().SetIterKey(pair)
		value.Elem().SetIterValue(pair)
		total += r.Sum(ShapeOf(t.Elem()), r.Sum(ShapeOf(t.Key()), 0, key.UnsafePointer()), value.UnsafePointer())
	}
	return Mix(sum, total+1)
}
