package tact_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	tact "example.org/tact/bindings/go"
)

func TestEveryExampleInTheDocsIsRun(t *testing.T) {
	read := func(path string) string { return string(must(os.ReadFile(path))) }
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	examples := squeeze(read("example_test.go") + read("examples/vote/main.go"))
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read("../../docs/go.md"), -1)
	expect(t, len(blocks) > 0, true)
	for _, block := range blocks {
		if !strings.Contains(examples, squeeze(block[1])) {
			t.Errorf("no example has this code:\n%s", block[1])
		}
	}
}

func TestVersionIsTheHeaders(t *testing.T) {
	header := string(must(os.ReadFile("../../capi/tact.h")))
	expect(t, strings.Contains(header, `#define TACT_VERSION "`+tact.Version()+`"`), true)
}
