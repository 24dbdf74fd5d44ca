package tact

import (
	"errors"

	"example.org/tact/bindings/go/internal/native"
)

// The kinds of failure, for [errors.Is]. An error's own message names the question or column, and
// the cause. A call that its context ends returns the context's error.
var (
	ErrInvalidArgument = errors.New("tact: invalid argument") // an option or a length is wrong
	ErrInvalidData     = errors.New("tact: invalid data")     // the samples cannot be used
	ErrInvalidModel    = errors.New("tact: invalid model")    // damaged, or from a newer version
	ErrLimitExceeded   = errors.New("tact: limit exceeded")
	ErrOutOfMemory     = errors.New("tact: out of memory")
	ErrInternalError   = errors.New("tact: internal error")
)

var errorKinds = map[native.Tact_status]error{
	native.TACT_INVALID_ARGUMENT: ErrInvalidArgument,
	native.TACT_INVALID_DATA:     ErrInvalidData,
	native.TACT_INVALID_MODEL:    ErrInvalidModel,
	native.TACT_LIMIT_EXCEEDED:   ErrLimitExceeded,
	native.TACT_OUT_OF_MEMORY:    ErrOutOfMemory,
}

type failure struct {
	kind    error
	message string
}

func (f *failure) Error() string { return "tact: " + f.message }
func (f *failure) Unwrap() error { return f.kind }

func statusError(status native.Tact_status, message string) error {
	if kind, known := errorKinds[status]; known {
		return &failure{kind, message}
	}
	return &failure{ErrInternalError, message}
}

func argumentError(message string) error { return &failure{ErrInvalidArgument, message} }
