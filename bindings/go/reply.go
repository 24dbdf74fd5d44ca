package tact

import "unsafe"

// A reply is the unread part of a call's output, as bindings/swig/tact.i lays it out.
type reply []byte

const wordBytes = 8

func (r *reply) word() int {
	word := *(*int64)(unsafe.Pointer(&(*r)[:wordBytes][0]))
	*r = (*r)[wordBytes:]
	return int(word)
}

// next returns the next array, in place.
func next[T byte | int8 | int32 | int64 | float64](r *reply) []T {
	length := r.word()
	if length == 0 {
		return nil
	}
	first := (*T)(unsafe.Pointer(&(*r)[0]))
	*r = (*r)[(length+wordBytes-1)&-wordBytes:]
	return unsafe.Slice(first, length/int(unsafe.Sizeof(*first)))
}

// only returns the value of one array, in a reply where each has just one.
func only[T int8 | int32 | int64 | float64](r reply, array int) T {
	return *(*T)(unsafe.Pointer(&r[(2*array+1)*wordBytes]))
}

func nextInts[T int32 | int64](r *reply) []int {
	given := next[T](r)
	ints := make([]int, len(given))
	for i, value := range given {
		ints[i] = int(value)
	}
	return ints
}

func (r *reply) strings() []string {
	text := string(next[byte](r))
	offsets := next[int64](r)
	values := make([]string, len(offsets)-1)
	for i := range values {
		values[i] = text[offsets[i]:offsets[i+1]]
	}
	return values
}
