// Package native compiles the core, and holds SWIG's wrapper of it. bindings/swig/tact.i describes
// the arrays that go in and come out.
package native

// #cgo CPPFLAGS: -I${SRCDIR}/../../../../capi -I${SRCDIR}/../../../../cpp/src -DNDEBUG
// #cgo CXXFLAGS: -std=c++20 -O3 -g0 -fvisibility=hidden
// #cgo linux LDFLAGS: -l:libutf8proc.a
// #cgo !linux LDFLAGS: -lutf8proc
// #include <stdint.h>
import "C"

import (
	"runtime"
	"runtime/cgo"
	"unsafe"

	_ "example.org/tact/capi" // for its sources
	_ "example.org/tact/cpp"  // likewise
)

// SWIG names these after their namespace.
type (
	Call  = TactFlatCall
	Field = TactFlatField
)

// Arrays are the inputs of one call.
type Arrays struct {
	Plan     []int64
	Codes    []int32
	Values   []float64
	Text     []byte
	Document []byte
}

// Invoke makes a call and returns its reply, or nil if memory ran out. A reply of up to SHORT_REPLY
// bytes is in the memory of in.Plan. It reports to watch, unless that is nil, and cancels the call
// if watch returns false or panics.
func Invoke(call Call, in *Arrays, watch func(done, total int) bool) []byte {
	if words := SHORT_REPLY / 8; cap(in.Plan) < words {
		in.Plan = append(make([]int64, 0, words), in.Plan...)
	}
	if watch == nil {
		return invokeOrCopy(call, in, 0)
	}
	w := &watcher{watch: watch}
	handle := cgo.NewHandle(w)
	defer handle.Delete()
	reply := invokeOrCopy(call, in, handle)
	if w.panicked != nil {
		panic(w.panicked)
	}
	return reply
}

// cgo panics, before the call, at a slice of an array that shares a struct with pointers. Only
// then are the user's slices copied.
func invokeOrCopy(call Call, in *Arrays, handle cgo.Handle) (reply []byte) {
	defer func() {
		if _, refused := recover().(runtime.Error); refused {
			codes, values := append([]int32(nil), in.Codes...), append([]float64(nil), in.Values...)
			document := append([]byte(nil), in.Document...)
			reply = InvokeFlat(int(call), in.Plan, codes, values, in.Text, document, uint64(handle))
		}
	}()
	return InvokeFlat(int(call), in.Plan, in.Codes, in.Values, in.Text, in.Document, uint64(handle))
}

// take moves a reply into Go's memory, unless it is there already.
func take(reply []byte) []byte {
	if len(reply) <= SHORT_REPLY {
		return reply
	}
	defer Swig_free(uintptr(unsafe.Pointer(&reply[0])))
	return append([]byte(nil), reply...)
}

type watcher struct {
	watch    func(done, total int) bool
	panicked any
}

//export tactProgress
func tactProgress(handle C.uintptr_t, done, total C.int64_t) (cancel C.int32_t) {
	w := cgo.Handle(handle).Value().(*watcher)
	// A panic must not unwind C++ frames, whose destructors would not run.
	defer func() {
		if failure := recover(); failure != nil {
			w.panicked, cancel = failure, 1
		}
	}()
	if w.watch(int(done), int(total)) {
		return 0
	}
	return 1
}
