package live

import (
	"encoding/binary"
	"math"
	"sync"
)

// frame is a text message, painted after room for its header (RFC 6455, section 5.2). Sending it through the
// library, which copies it twice under several locks, would add a twentieth to the cost of a move.
type frame struct{ data []byte }

const (
	headerRoom = 10
	// A frame's first byte says that it is the last of its message, and what kind that is.
	textFrame, closeFrame = 0x81, 0x88
	// maxControl is the longest frame that the library writes by itself.
	maxControl = 127
)

var frames = sync.Pool{New: func() any { return &frame{make([]byte, headerRoom, 4<<10)} }}

func newFrame() *frame {
	f := frames.Get().(*frame)
	f.data = f.data[:headerRoom]
	return f
}

// sealed gives the frame with its header.
func (f *frame) sealed() []byte {
	switch length := len(f.data) - headerRoom; {
	case length < 126:
		f.data[8], f.data[9] = textFrame, byte(length)
		return f.data[8:]
	case length <= math.MaxUint16:
		binary.BigEndian.AppendUint16(append(f.data[6:6], textFrame, 126), uint16(length))
		return f.data[6:]
	default:
		binary.BigEndian.AppendUint64(append(f.data[:0], textFrame, 127), uint64(length))
		return f.data
	}
}
