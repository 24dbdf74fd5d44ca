// Package tact votes on a language model's answers, trusting their confidence as far as it has
// earned.
//
// A model answers a question several times. Each sample has an answer and, perhaps, a confidence:
// any number that might predict correctness. [Fit] measures how far that number can be trusted, and
// gives a [Model], which every one of tact's languages can load. [Vote] decides one question, and
// [VoteAll] many. A [Sampler] asks until the answer is settled.
//
// Everything here is safe for concurrent use, and there is nothing to close. Slices must not change
// while a call reads them. The package does no networking.
//
// It compiles its C++20 core through cgo. On Debian that takes these packages:
//
//	g++ libboost-dev libfast-float-dev libhwy-dev libutf8proc-dev libxxhash-dev
//	nlohmann-json3-dev
package tact

import "example.org/tact/bindings/go/internal/native"

// Version returns the version of the library.
func Version() string { return native.TACT_VERSION }
