package floorplan

import (
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

type keyed struct {
	reflect.Value
	zeroIsNull bool
}

// keys yields a struct's fields in order, by their JSON names.
func keys(v reflect.Value) iter.Seq2[string, keyed] {
	return func(yield func(string, keyed) bool) {
		for _, field := range reflect.VisibleFields(v.Type()) {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if !field.Anonymous && !yield(key, keyed{v.FieldByIndex(field.Index), field.Tag.Get("zero") == "null"}) {
				return
			}
		}
	}
}

func toYAML(v reflect.Value) any {
	switch value := v.Interface().(type) {
	case time.Duration:
		return calendar.FormatDuration(value)
	case calendar.LocalTime:
		return quoted(value.String())
	}
	switch v.Kind() {
	case reflect.Struct:
		var items yaml.MapSlice
		for key, field := range keys(v) {
			item := yaml.MapItem{Key: key}
			if !field.IsZero() || !field.zeroIsNull {
				item.Value = toYAML(field.Value)
			}
			items = append(items, item)
		}
		return items
	case reflect.Slice:
		items := []any{}
		for _, item := range v.Seq2() {
			items = append(items, toYAML(item))
		}
		return items
	case reflect.String:
		return quoted(v.String())
	default:
		return v.Interface()
	}
}

// quoted is always written in quotes, which keep every space and line break as it is.
type quoted string

func (q quoted) MarshalYAML() ([]byte, error) {
	if strings.ContainsFunc(string(q), func(r rune) bool { return !strconv.IsPrint(r) }) {
		return []byte(strconv.Quote(string(q))), nil
	}
	return []byte("'" + strings.ReplaceAll(string(q), "'", "''") + "'"), nil
}

// fromYAML is stricter than the library's decoder, which would round 1.5 to a count and take null for any setting.
func fromYAML(node ast.Node, name string, into reflect.Value) *fault.Error {
	var wanted fault.Phrase
	var ok bool
	switch target := into.Addr().Interface().(type) {
	case *time.Duration:
		wanted, ok = fault.Say("a duration like PT15M, PT4H or P7D"), scan(node, target, calendar.ParseDuration)
	case *calendar.LocalTime:
		wanted, ok = fault.Say("a time of day from 00:00 to 23:59"), scan(node, target, calendar.ParseLocalTime)
	case *int:
		wanted, ok = fault.Say("a whole number"), scan(node, target, strconv.Atoi)
	case *bool:
		wanted, ok = fault.Say("true or false"), scan(node, target, strconv.ParseBool)
	default:
		return compositeFromYAML(node, name, into)
	}
	if !ok {
		return refuseAt(node, "%s must be %s.", name, wanted)
	}
	return nil
}

func compositeFromYAML(node ast.Node, name string, into reflect.Value) *fault.Error {
	switch into.Kind() {
	case reflect.Struct:
		return structFromYAML(node, name, into)
	case reflect.Slice:
		sequence, ok := node.(*ast.SequenceNode)
		if !ok {
			return refuseAt(node, "%s must be a list; [] is an empty one.", name)
		}
		into.Set(reflect.MakeSlice(into.Type(), len(sequence.Values), len(sequence.Values)))
		for i, item := range sequence.Values {
			if flaw := fromYAML(item, fmt.Sprintf("Entry %d of %s", i+1, name), into.Index(i)); flaw != nil {
				return flaw
			}
		}
	default:
		text, ok := scalar(node)
		if !ok {
			return refuseAt(node, "%s must be a text.", name)
		}
		into.SetString(text)
	}
	return nil
}

func structFromYAML(node ast.Node, name string, into reflect.Value) *fault.Error {
	mapping, ok := node.(*ast.MappingNode)
	if !ok {
		return refuseAt(node, "%s must be made of keys and their values.", name)
	}
	hasDefaults := !into.IsZero()
	unset := maps.Collect(keys(into))
	for _, entry := range mapping.Values {
		key := entry.Key.GetToken().Value
		field, known := unset[key]
		if !known {
			return refuseAt(entry.Key, "%s has no setting %.60q.", name, key)
		}
		if field.zeroIsNull && entry.Value.Type() == ast.NullType {
			field.SetZero()
		} else if flaw := fromYAML(entry.Value, key, field.Value); flaw != nil {
			return flaw
		}
		delete(unset, key)
	}
	if !hasDefaults && len(unset) > 0 {
		return refuseAt(node, "%s also needs %s.", name, strings.Join(slices.Sorted(maps.Keys(unset)), " and "))
	}
	return nil
}

func scan[T any](node ast.Node, into *T, parse func(string) (T, error)) bool {
	text, ok := scalar(node)
	value, err := parse(text)
	*into = value
	return ok && err == nil
}

// scalar returns a plain value as it is written. An anchor, an alias, a tag or null is not one.
func scalar(node ast.Node) (string, bool) {
	switch node := node.(type) {
	case *ast.LiteralNode:
		return node.Value.Value, true
	case *ast.StringNode, *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode:
		return node.GetToken().Value, true
	default:
		return "", false
	}
}

func refuseAt(node ast.Node, format string, args ...any) *fault.Error {
	return fault.New(fault.InvalidInput, "Line %d: %s", node.GetToken().Position.Line, fault.Say(format, args...))
}
