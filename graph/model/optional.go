package model

import "github.com/99designs/gqlgen/graphql"

func override[T any](setting, given *T) {
	if given != nil {
		*setting = *given
	}
}

// OrZero reads an optional input.
func OrZero[T any](optional *T) (value T) {
	override(&value, optional)
	return value
}

// cleared turns an input that null clears into what services take: nil keeps, and the zero value clears.
func cleared[T any](input graphql.Omittable[*T]) *T {
	if value, given := input.ValueOK(); given {
		return new(OrZero(value))
	}
	return nil
}

// emptied is cleared for a list.
func emptied[T any](input graphql.Omittable[[]T]) *[]T {
	if list, given := input.ValueOK(); given {
		return &list
	}
	return nil
}

func unlessZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
