package game

import "slices"

// With returns a list and one more item, and leaves the list itself as it was.
func With[T any](list []T, item T) []T {
	return append(append(make([]T, 0, len(list)+1), list...), item)
}

// Sized gives a list of some length to be filled in, in the memory of an old one. It is never nil.
func Sized[T any](old []T, length int) []T { return slices.Grow(old[:0], max(1, length))[:length] }

// Without returns a list less what matches, and leaves the list itself as it was.
func Without[T any](list []T, match func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), match)
}
