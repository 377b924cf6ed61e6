// Package memo saves work that has been done before: it tells whether a value has changed, and keeps what
// was made from it.
package memo

import (
	"encoding/binary"
	"hash/maphash"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"sync"
	"sync/atomic"
	"unsafe"
)

// The seeds are secret, so nobody can choose two values that have one sum.
var (
	textSeed   = maphash.MakeSeed()
	seed, salt = rand.Uint64(), rand.Uint64()
)

// Mix adds a number to a sum.
func Mix(sum, n uint64) uint64 {
	high, low := bits.Mul64(sum^seed, n^salt)
	return high ^ low
}

// Text is the sum of some bytes.
func Text(data []byte) uint64 { return maphash.Bytes(textSeed, data) }

// Shape says how to read every value that one of some type holds or points to. It reads memory directly,
// because reflection would take as long as encoding the value does.
type Shape struct {
	// Numbers and texts have lists of their own, which are quicker to go through than steps.
	words, bytes, texts []leaf
	steps               []step
}

// leaf is a place in a value, and a key that tells it from the other places.
type leaf struct {
	offset uintptr
	key    uint64
}

type step struct {
	kind         reflect.Kind
	offset, size uintptr
	// of is the shape of what a pointer or a slice leads to.
	of      *Shape
	settled bool
	typ     reflect.Type
}

var shapes sync.Map

// ShapeOf gives the shape of a type of plain data, which must not hold itself. It leaves out a field that is
// tagged memo:"-" because it follows from the others.
func ShapeOf(t reflect.Type) *Shape {
	if known, ok := shapes.Load(t); ok {
		return known.(*Shape)
	}
	s := &Shape{}
	s.add(t, 0)
	shapes.Store(t, s)
	return s
}

func (s *Shape) add(t reflect.Type, offset uintptr) {
	switch kind := t.Kind(); kind {
	case reflect.Struct:
		for field := range t.Fields() {
			if field.Tag.Get("memo") != "-" {
				s.add(field.Type, offset+field.Offset)
			}
		}
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			s.add(t.Elem(), offset+i*t.Elem().Size())
		}
	case reflect.Pointer, reflect.Slice:
		s.steps = append(s.steps, step{kind: kind, offset: offset, size: t.Elem().Size(), of: ShapeOf(t.Elem()), settled: t.Elem().Implements(reflect.TypeFor[Settled]())})
	case reflect.String:
		s.texts = append(s.texts, leaf{offset, rand.Uint64()})
	case reflect.Interface, reflect.Map:
		s.steps = append(s.steps, step{kind: kind, offset: offset, typ: t})
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		panic("memo: " + t.String() + " is not plain data")
	default:
		if t.Size() == 8 {
			s.words = append(s.words, leaf{offset, rand.Uint64()})
			return
		}
		for i := range t.Size() {
			s.bytes = append(s.bytes, leaf{offset + i, rand.Uint64()})
		}
	}
}

// Sum adds to a sum the value at an address, which must be of the shape's type.
func (s *Shape) Sum(sum uint64, value unsafe.Pointer) uint64 {
	total := uint64(0)
	for _, l := range s.words {
		total += Mix(l.key, *(*uint64)(unsafe.Add(value, l.offset)))
	}
	for _, l := range s.bytes {
		total += Mix(l.key, uint64(*(*uint8)(unsafe.Add(value, l.offset))))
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
				sum = step.of.Sum(Mix(sum, 1), to)
			}
		case reflect.Slice:
			switch items, length := Items(at); {
			case items == nil:
				sum = Mix(sum, 0)
			case step.settled && length > 0:
				sum = Mix(sum, step.sumSettled(items, length))
			default:
				sum = step.sumItems(sum, items, length)
			}
		case reflect.Interface:
			sum = mixAny(sum, step.typ, at)
		default:
			sum = mixMap(sum, reflect.NewAt(step.typ, at))
		}
	}
	return sum
}

// Items reads the slice at an address: where its items start, which is nil if it is, and how many there are.
func Items(slice unsafe.Pointer) (first unsafe.Pointer, length int) {
	items := *(*[]struct{})(slice)
	return unsafe.Pointer(unsafe.SliceData(items)), len(items)
}

func (s *step) sumItems(sum uint64, items unsafe.Pointer, length int) uint64 {
	sum = Mix(sum, uint64(length)+1)
	for n := range uintptr(length) {
		sum = s.of.Sum(sum, unsafe.Add(items, n*s.size))
	}
	return sum
}

// mixText is for the short texts of a view, for which a call of maphash costs more than the hashing.
func mixText(sum uint64, text string) uint64 {
	data := unsafe.Slice(unsafe.StringData(text), len(text))
	sum = Mix(sum, uint64(len(data)))
	switch n := len(data); {
	case n > 64:
		return Mix(sum, maphash.String(textSeed, text))
	case n >= 8:
		for at := 0; at < n-8; at += 8 {
			sum = Mix(sum, binary.LittleEndian.Uint64(data[at:]))
		}
		return Mix(sum, binary.LittleEndian.Uint64(data[n-8:]))
	case n >= 4:
		return Mix(sum, uint64(binary.LittleEndian.Uint32(data))<<32|uint64(binary.LittleEndian.Uint32(data[n-4:])))
	case n > 0:
		return Mix(sum, uint64(data[0])<<16|uint64(data[n/2])<<8|uint64(data[n-1]))
	}
	return sum
}

// held is the shape of what an interface holds, if its first word is kind.
type held struct {
	kind  unsafe.Pointer
	shape *Shape
}

var lately [512]atomic.Pointer[held]

// mixAny reads an interface as two words: what stands for its type, and a pointer to its value or, if that is a
// pointer, the value itself.
func mixAny(sum uint64, typ reflect.Type, at unsafe.Pointer) uint64 {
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
	return known.shape.Sum(sum, words[1])
}

// mixMap adds up the sums of a map's pairs, so that their order makes no difference.
func mixMap(sum uint64, pointer reflect.Value) uint64 {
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
		total += ShapeOf(t.Elem()).Sum(ShapeOf(t.Key()).Sum(0, key.UnsafePointer()), value.UnsafePointer())
	}
	return Mix(sum, total+1)
}
