package tact_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	tact "example.org/tact/bindings/go"
)

var background = context.Background()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(err error) { must(0, err) }

func readJSON[T any](path string) (value T) {
	check(json.Unmarshal(must(os.ReadFile(path)), &value))
	return value
}

// plain turns a value into the maps and slices of its JSON.
func plain(value any) (result any) {
	check(json.Unmarshal(must(json.Marshal(value)), &result))
	return result
}

func each[T, U any](values []T, convert func(T) U) []U {
	converted := make([]U, len(values))
	for i, value := range values {
		converted[i] = convert(value)
	}
	return converted
}

// expect compares by JSON: only the keys that want has, and numbers to within 1e-9.
func expect(t *testing.T, got, want any) {
	t.Helper()
	if difference := differ(plain(got), plain(want)); difference != "" {
		t.Error(difference)
	}
}

func differ(got, want any) string {
	switch want := want.(type) {
	case float64:
		if number, ok := got.(float64); ok && math.Abs(number-want) <= 1e-9 {
			return ""
		}
	case []any:
		if list, ok := got.([]any); ok && len(list) == len(want) {
			for i := range want {
				if difference := differ(list[i], want[i]); difference != "" {
					return fmt.Sprintf("[%d]%s", i, difference)
				}
			}
			return ""
		}
	case map[string]any:
		if object, ok := got.(map[string]any); ok {
			for key := range want {
				if _, has := object[key]; !has {
					return " lacks " + key
				}
				if difference := differ(object[key], want[key]); difference != "" {
					return "." + key + difference
				}
			}
			return ""
		}
	default:
		if reflect.DeepEqual(got, want) {
			return ""
		}
	}
	return fmt.Sprintf(" is %v, and should be %v", got, want)
}

func expectError(t *testing.T, err, kind error, words string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want %v with %q", err, kind, words)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func simulated(questions int) tact.Samples {
	return must(tact.Simulate(tact.Simulation{Questions: questions, Seed: 1}))
}

func fitted() tact.Model { return must(tact.Fit(background, simulated(300), tact.Options{})) }
