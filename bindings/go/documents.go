package tact

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"example.org/tact/bindings/go/internal/native"
)

// A Number is a figure that is NaN where it could not be measured, which in JSON is null.
type Number float64

// MarshalJSON writes NaN as null.
func (n Number) MarshalJSON() ([]byte, error) {
	if math.IsNaN(float64(n)) {
		return json.Marshal(nil)
	}
	return json.Marshal(float64(n))
}

// UnmarshalJSON reads null as NaN.
func (n *Number) UnmarshalJSON(data []byte) error {
	*n = Number(math.NaN())
	return json.Unmarshal(data, (*float64)(n))
}

func unmarshal[T any](into *T, data []byte, parse func([]byte) (T, error)) error {
	if string(data) == "null" {
		return nil
	}
	value, err := parse(data)
	if err == nil {
		*into = value
	}
	return err
}

func decode(document []byte, into any) error {
	if err := json.Unmarshal(document, into); err != nil {
		return &failure{ErrInvalidModel, err.Error()}
	}
	return nil
}

// withoutMark drops a byte-order mark, which the core accepts and encoding/json does not.
func withoutMark(document []byte) []byte { return bytes.TrimPrefix(document, []byte("\uFEFF")) }

func report(document string) (string, error) {
	text, err := convert(native.CALL_REPORT, []byte(document))
	return string(text), err
}

func textOrError(text string, err error) string {
	if err != nil {
		return err.Error()
	}
	return text
}

func load[T any](path string, parse func([]byte) (T, error)) (value T, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return value, err
	}
	if value, err = parse(data); err != nil {
		return value, fmt.Errorf("%s: %w", path, err)
	}
	return value, nil
}

// save replaces a file whole, or leaves it as it was. It keeps a link, and the file's permissions.
func save(path string, data []byte) error {
	if old, err := os.Stat(path); err == nil && !old.Mode().IsRegular() {
		return os.WriteFile(path, data, old.Mode()) // a pipe or a device is not ours to replace
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	// In a folder of its own, the draft can be made with the usual permissions.
	folder, err := os.MkdirTemp(filepath.Dir(path), ".tact-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	draft, err := os.Create(filepath.Join(folder, filepath.Base(path)))
	if err != nil {
		return err
	}
	defer draft.Close()
	if old, err := os.Stat(path); err == nil {
		if err := draft.Chmod(old.Mode()); err != nil {
			return err
		}
	}
	if _, err := draft.Write(data); err != nil {
		return err
	}
	if err := draft.Sync(); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
