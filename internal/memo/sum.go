// Package memo saves work that has been done before: it tells whether a value has changed, and keeps what
// was made from it.
package memo

import (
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
type Shape struct{ steps []step }

type step struct {
	kind         reflect.Kind
	offset, size uintptr
	// of is the shape of what a pointer or a slice leads to.
	of  *Shape
	typ reflect.Type
}

var shapes sync.Map

// ShapeOf gives the shape of a type of plain data, which must not hold itself.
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
			s.add(field.Type, offset+field.Offset)
		}
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			s.add(t.Elem(), offset+i*t.Elem().Size())
		}
	case reflect.Pointer, reflect.Slice:
		s.steps = append(s.steps, step{kind: kind, offset: offset, size: t.Elem().Size(), of: ShapeOf(t.Elem())})
	case reflect.String, reflect.Interface, reflect.Map:
		s.steps = append(s.steps, step{kind: kind, offset: offset, typ: t})
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		panic("memo: " + t.String() + " is not plain data")
	default:
		if t.Size() == 8 {
			s.steps = append(s.steps, step{kind: reflect.Uint64, offset: offset})
			return
		}
		for i := range t.Size() {
			s.steps = append(s.steps, step{kind: reflect.Uint8, offset: offset + i})
		}
	}
}

// Sum adds to a sum the value at an address, which must be of the shape's type.
func (s *Shape) Sum(sum uint64, value unsafe.Pointer) uint64 {
	for i := range s.steps {
		step := &s.steps[i]
		switch at := unsafe.Add(value, step.offset); step.kind {
		case reflect.Uint64:
			sum = Mix(sum, *(*uint64)(at))
		case reflect.Uint8:
			sum = Mix(sum, uint64(*(*uint8)(at)))
		case reflect.String:
			sum = mixText(sum, *(*string)(at))
		case reflect.Pointer:
			if to := *(*unsafe.Pointer)(at); to == nil {
				sum = Mix(sum, 0)
			} else {
				sum = step.of.Sum(Mix(sum, 1), to)
			}
		case reflect.Slice:
			items := *(*[]struct{})(at)
			if items == nil {
				sum = Mix(sum, 0)
				continue
			}
			sum = Mix(sum, uint64(len(items))+1)
			for n := range uintptr(len(items)) {
				sum = step.of.Sum(sum, unsafe.Add(unsafe.Pointer(unsafe.SliceData(items)), n*step.size))
			}
		case reflect.Interface:
			sum = mixAny(sum, step.typ, at)
		default:
			sum = mixMap(sum, reflect.NewAt(step.typ, at))
		}
	}
	return sum
}

func mixText(sum uint64, text string) uint64 {
	if text == "" {
		return Mix(sum, 0)
	}
	return Mix(sum, maphash.String(textSeed, text))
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
