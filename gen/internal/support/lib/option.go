package lib

import (
	"encoding/json"
	"fmt"
)

// An Option is a T or none. The zero Option is none, and == compares options.
type Option[T comparable] struct {
	value T // zero unless ok
	ok    bool
}

// Some returns an Option that holds value.
func Some[T comparable](value T) Option[T] { return Option[T]{value, true} }

// None returns an Option that holds nothing.
func None[T comparable]() Option[T] { return Option[T]{} }

// Get returns the value, and whether there is one.
func (o Option[T]) Get() (T, bool) { return o.value, o.ok }

// Or returns the value, or fallback where there is none.
func (o Option[T]) Or(fallback T) T {
	if o.ok {
		fallback = o.value
	}
	return fallback
}

// String returns the value as fmt prints it, or "none".
func (o Option[T]) String() string {
	if !o.ok {
		return "none"
	}
	return fmt.Sprint(o.value)
}

// MarshalJSON returns the value, or null.
func (o Option[T]) MarshalJSON() ([]byte, error) {
	if !o.ok {
		return []byte("null"), nil
	}
	return json.Marshal(o.value)
}

// UnmarshalJSON reads a value, or null.
func (o *Option[T]) UnmarshalJSON(data []byte) error {
	var read *T
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	*o = Option[T]{}
	if read != nil {
		*o = Some(*read)
	}
	return nil
}
