package memo

import "sync"

// Answers keeps the latest answers of a pure function. The zero value is empty.
type Answers[K comparable, V any] struct {
	mu      sync.RWMutex
	answers map[K]V
}

const maxAnswers = 1 << 14

// Get gives the answer for a key, and does the work only if it has none.
func (m *Answers[K, V]) Get(key K, work func() V) V {
	m.mu.RLock()
	answer, known := m.answers[key]
	m.mu.RUnlock()
	if known {
		return answer
	}
	answer = work()
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.answers == nil || len(m.answers) >= maxAnswers {
		m.answers = map[K]V{}
	}
	m.answers[key] = answer
	return answer
}
