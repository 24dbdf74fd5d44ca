//go:build !cgo

package native

// The build fails here, so that no program ships that could not vote.
const _ int = "tact needs cgo: install a C++20 compiler and set CGO_ENABLED=1"
