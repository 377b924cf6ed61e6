package game

import "slices"

// With returns a list and one more item, and leaves the list itself as it was.
func With[T any](list []T, item T) []T {
	return append(append(make([]T, 0, len(list)+1), list...), item)
}

// WithoutIfAble is Without, unless that would leave nothing. Then it is the list itself.
func WithoutIfAble[T any](list []T, drop func(T) bool) []T {
	if kept := Without(list, drop); len(kept) > 0 {
		return kept
	}
	return list
}

// Without returns a list less what matches, and leaves the list itself as it was.
func Without[T any](list []T, match func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), match)
}
