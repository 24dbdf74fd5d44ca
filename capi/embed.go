// Package capi does for the C API what package cpp does for the core.
package capi

import "embed"

// Sources is never read, so the linker leaves it out.
//
//go:embed tact.h src
var Sources embed.FS
