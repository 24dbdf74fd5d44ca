package tact

import (
	"context"
	"fmt"
	"math"
	"strings"
	"sync"

	"example.org/tact/bindings/go/internal/native"
)

// A request gathers the arrays of one call, as bindings/swig/tact.i lays them out.
type request struct {
	native.Arrays
	progress func(done, total int)
	err      error // the first thing that could not be put in the arrays
}

// absent stands for a name or for codes that a column lacks.
const absent = -1

var requests = sync.Pool{New: func() any { return new(request) }}

func newRequest() *request { return requests.Get().(*request) }

// send makes the call. The request must not be used again.
func (r *request) send(ctx context.Context, call native.Call) (reply, error) {
	defer r.recycle()
	out, err := r.call(ctx, call)
	if len(out) <= native.SHORT_REPLY {
		out = append(make(reply, 0, len(out)), out...)
	}
	return out, err
}

// call returns a reply that may not outlive the request.
func (r *request) call(ctx context.Context, call native.Call) (reply, error) {
	if r.err != nil {
		return nil, r.err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var watch func(done, total int) bool
	if ctx.Done() != nil || r.progress != nil {
		watch = func(done, total int) bool {
			if r.progress != nil {
				r.progress(done, total)
			}
			return ctx.Err() == nil
		}
	}
	out := reply(native.Invoke(call, &r.Arrays, watch))
	if out == nil {
		return nil, ErrOutOfMemory
	}
	switch status := native.Tact_status(out.word()); status {
	case native.TACT_OK:
		return out, nil
	case native.TACT_CANCELLED:
		return nil, ctx.Err()
	default:
		return nil, statusError(status, string(next[byte](&out)))
	}
}

// recycle keeps the two arrays that are never the user's own.
func (r *request) recycle() {
	r.Plan, r.Text = r.Plan[:0], r.Text[:0]
	r.Codes, r.Values, r.Document, r.progress, r.err = nil, nil, nil, nil, nil
	requests.Put(r)
}

// convert makes a call that turns one document into another.
func convert(call native.Call, document []byte) ([]byte, error) {
	r := newRequest()
	r.Document = document
	out, err := r.send(context.Background(), call)
	if err != nil {
		return nil, err
	}
	return next[byte](&out), nil
}

func (r *request) refuse(format string, values ...any) {
	if r.err == nil {
		r.err = argumentError(fmt.Sprintf(format, values...))
	}
}

// field adds a field of this many words, for the caller to fill.
func (r *request) field(key native.Field, words int) []int64 {
	r.Plan = append(r.Plan, int64(key), int64(words))
	return extend(&r.Plan, words)
}

// column adds a column, and returns the words that follow its head.
func (r *request) column(key native.Field, rows, name, start, more int) []int64 {
	words := r.field(key, 3+more)
	words[0], words[1], words[2] = int64(rows), int64(name), int64(start)
	return words[3:]
}

// integer leaves out a zero, so that the core's default holds. So do number and name.
func (r *request) integer(key native.Field, value int64) {
	if value != 0 {
		r.field(key, 1)[0] = value
	}
}

func (r *request) number(key native.Field, value float64) {
	r.integer(key, int64(math.Float64bits(value)))
}

func (r *request) optional(key native.Field, value *float64) {
	if value != nil {
		r.field(key, 1)[0] = int64(math.Float64bits(*value))
	}
}

func (r *request) name(name string) {
	if name != "" {
		start := r.addName(name)
		r.field(native.FIELD_NAME, 1)[0] = int64(start)
	}
}

func (r *request) addName(name string) int {
	if name == "" {
		return absent
	}
	if strings.Contains(name, "\x00") {
		r.refuse("the name %q holds NUL", name)
	}
	start := len(r.Text)
	r.Text = append(append(r.Text, name...), 0)
	return start
}

func (r *request) offsets(key native.Field, offsets ...int) {
	words := r.field(key, len(offsets))
	for i, offset := range offsets {
		words[i] = int64(offset)
	}
}

// strings leaves out an empty column. So do codes, confidences and marks.
func (r *request) strings(key native.Field, values []string) {
	if len(values) > 0 {
		r.addStrings(key, values)
	}
}

func (r *request) addStrings(key native.Field, values []string) {
	offsets := r.column(key, len(values), absent, absent, len(values)+1)
	text, end := r.Text, len(r.Text)
	offsets[0] = int64(end)
	ends := offsets[1:][:len(values)]
	for i, value := range values {
		// Most answers are short, and a few overlapping moves take half the time of append.
		switch n := len(value); {
		case n > 16 || end+16 > cap(text):
			text = append(text[:end], value...)
		case n > 8:
			to := (*[16]byte)(text[end : end+16])
			copy(to[:8], value[:8])
			copy(to[n-8:][:8], value[n-8:][:8])
		case n >= 4:
			to := (*[16]byte)(text[end : end+16])
			copy(to[:4], value[:4])
			copy(to[n-4:][:4], value[n-4:][:4])
		case n > 0:
			to := (*[16]byte)(text[end : end+16])
			to[0], to[n/2], to[n-1] = value[0], value[n/2], value[n-1]
		}
		end += len(value)
		ends[i] = int64(end)
	}
	r.Text = text[:end]
}

func (r *request) codes(key native.Field, codes []int32) {
	if len(codes) > 0 {
		r.column(key, len(codes), absent, join(&r.Codes, codes), 0)
	}
}

func (r *request) confidences(name string, values []float64) {
	if len(values) > 0 {
		r.column(native.FIELD_CONFIDENCE, len(values), r.addName(name), join(&r.Values, values), 0)
	}
}

func (r *request) marks(marks []Mark) {
	if len(marks) > 0 {
		r.column(native.FIELD_CORRECT, len(marks), absent, len(r.Text), 0)
	}
	for _, mark := range marks {
		r.Text = append(r.Text, byte(mark-Wrong))
	}
}

// join puts a column at the end of an array, and returns where it starts. A lone column is not
// copied, and its capacity is cut so that the next one cannot write into the user's memory.
func join[T any](array *[]T, column []T) int {
	start := len(*array)
	if start == 0 {
		*array = column[:len(column):len(column)]
	} else {
		*array = append(*array, column...)
	}
	return start
}

// extend lengthens an array, and returns the new part, which may hold anything.
func extend[T any](array *[]T, count int) []T {
	start := len(*array)
	if start+count <= cap(*array) {
		*array = (*array)[:start+count]
	} else {
		*array = append(*array, make([]T, count)...)
	}
	return (*array)[start:]
}
