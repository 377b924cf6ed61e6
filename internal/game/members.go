package game

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// structMembers is what a struct's fields are called in JSON.
type structMembers struct {
	// names has one for each field, and paths leads to each by name, through embedded structs.
	names []string
	paths map[string][]int
}

var membersByType sync.Map

func membersOf(t reflect.Type) *structMembers {
	if known, ok := membersByType.Load(t); ok {
		return known.(*structMembers)
	}
	name := func(field reflect.StructField) string {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		return name
	}
	members := &structMembers{paths: map[string][]int{}}
	for field := range t.Fields() {
		members.names = append(members.names, name(field))
	}
	for _, field := range slices.Backward(reflect.VisibleFields(t)) {
		members.paths[name(field)] = field.Index
	}
	membersByType.Store(t, members)
	return members
}
