// Package cpp makes the core's sources known to the go command, which would otherwise neither
// vendor them nor rebuild after they change. Use example.org/tact/bindings/go.
package cpp

import "embed"

// Sources is never read, so the linker leaves it out.
//
//go:embed src
var Sources embed.FS
