// Package bench times the Go package beside plain Go, and beside the same calls from C to the
// shared library that TACT_LIBRARY names.
package bench

// #cgo CFLAGS: -I${SRCDIR}/../../../../capi
// #cgo LDFLAGS: -ldl
// #include <stdlib.h>
// #include "fromc.h"
import "C"

import (
	"fmt"
	"os"
	"strings"
	"unsafe"

	tact "example.org/tact/bindings/go"
)

const (
	vote, tally, stop, replay       = C.VOTE, C.TALLY, C.STOP, C.REPLAY
	fit, compare, online            = C.FIT, C.COMPARE, C.ONLINE
	keys, extract, copies, simulate = C.KEYS, C.EXTRACT, C.COPIES, C.SIMULATE
)

// inC copies values to C's memory, where they stay until the benchmark ends.
func inC[T any](values []T) unsafe.Pointer {
	if len(values) == 0 {
		return nil
	}
	copied := C.malloc(C.size_t(len(values) * int(unsafe.Sizeof(values[0]))))
	copy(unsafe.Slice((*T)(copied), len(values)), values)
	return copied
}

// fromC prepares a job, and returns a function that does it so many times without leaving C.
func fromC(job C.enum_job, s tact.Samples, options tact.Options) func(times int) error {
	if C.open_library(C.CString(os.Getenv("TACT_LIBRARY"))) == 0 || os.Getenv("TACT_LIBRARY") == "" {
		return func(int) error { return fmt.Errorf("set TACT_LIBRARY to the path of libtact.so") }
	}
	if s.Offsets == nil {
		s.Offsets = []int{0, s.Len()}
	}
	batch := C.struct_batch{
		rows: C.int64_t(s.Len()), questions: C.int64_t(len(s.Offsets) - 1), offsets: (*C.int64_t)(inC(s.Offsets)),
		codes: (*C.int32_t)(inC(s.AnswerCodes)), gold: (*C.int32_t)(inC(s.GoldCodes)),
		confidences: (*C.double)(inC(s.Confidences)), gamma: C.double(options.Gamma), budget: C.int64_t(options.Budget),
	}
	if texts := append(s.Answers, s.Texts...); len(texts) > 0 {
		offsets := []int{0}
		for i, text := range texts {
			offsets = append(offsets, offsets[i]+len(text))
		}
		batch.bytes, batch.byte_offsets = C.CString(strings.Join(texts, "")), (*C.int64_t)(inC(offsets))
	}
	const room = 1 << 28 // only the pages that are written to take memory
	space := (*C.char)(C.malloc(room))
	return func(times int) error {
		if status := C.repeat(job, C.int(times), &batch, space, room); status != 0 {
			return fmt.Errorf("the C call returned %d", status)
		}
		return nil
	}
}
