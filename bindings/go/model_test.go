package tact_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	tact "example.org/tact/bindings/go"
)

func TestModelsMarshalInsideOtherValues(t *testing.T) {
	type config struct{ Model, Unset tact.Model }
	model := fitted()
	var read config
	check(json.Unmarshal(must(json.Marshal(config{Model: model})), &read))
	expect(t, read.Unset.IsZero(), true)
	samples := simulated(50)
	expect(t, must(tact.VoteAll(background, samples, tact.Options{Model: read.Model})),
		must(tact.VoteAll(background, samples, tact.Options{Model: model})))

	expectError(t, json.Unmarshal([]byte(`{"Model": {}}`), &read), tact.ErrInvalidModel, "")
	expect(t, read.Model, model)
}

func TestModelsAreImmutable(t *testing.T) {
	data := must(json.Marshal(fitted()))
	model := must(tact.ParseModel(data))
	before := model.String()
	data[0], must(model.MarshalJSON())[0], must(model.Findings()).Terms[0].Term = 0, 0, "?"
	expect(t, model.String(), before)
	expect(t, model, must(model.Findings()))
}

func TestTheZeroModelIsNoModel(t *testing.T) {
	var none tact.Model
	expectError(t, errorOf(none.Report()), tact.ErrInvalidModel, "no model")
	expectError(t, errorOf(none.Findings()), tact.ErrInvalidModel, "no model")
	expectError(t, none.Save(filepath.Join(t.TempDir(), "model.json")), tact.ErrInvalidModel, "no model")
}

func TestWhatWasNotMeasuredIsNaN(t *testing.T) {
	samples := simulated(50)
	samples.Confidences = nil
	findings := must(must(tact.Fit(background, samples, tact.Options{})).Findings())
	expect(t, math.IsNaN(float64(findings.SomersD)), true)
}

func TestAToleranceOfZeroIsNotTheDefault(t *testing.T) {
	for want, tolerance := range map[float64]*float64{0.005: nil, 0: tact.Float(0)} {
		model := must(tact.Fit(background, simulated(300), tact.Options{Tolerance: tolerance, Budget: 12}))
		expect(t, model, object{"stopping": object{"tolerance": want, "budget": 12}})
	}
}

func TestSaveAndLoad(t *testing.T) {
	folder := t.TempDir()
	path, link := filepath.Join(folder, "model.json"), filepath.Join(folder, "link")
	check(os.WriteFile(path, []byte("old"), 0o600))
	check(os.Symlink(path, link))
	expectError(t, errorOf(tact.LoadModel(path)), tact.ErrInvalidModel, path)
	expectError(t, errorOf(tact.LoadModel(path+"x")), fs.ErrNotExist, "")

	model := fitted()
	check(model.Save(link))
	expect(t, must(tact.LoadModel(path)), model)
	expect(t, must(os.Stat(path)).Mode(), 0o600)
	expect(t, len(must(os.ReadDir(folder))), 2)

	edited := "\uFEFF" + strings.ReplaceAll(string(must(os.ReadFile(path))), "\n", "\r\n")
	expect(t, must(must(tact.ParseModel([]byte(edited))).Findings()), must(model.Findings()))
}

func TestSaveWritesToAPipe(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	check(syscall.Mkfifo(pipe, 0o600))
	reader := must(os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0))
	defer reader.Close()
	model := fitted()
	check(model.Save(pipe))
	expect(t, must(tact.ParseModel(must(io.ReadAll(reader)))), model)
}

func TestFindingsSayWhatAModelCanDo(t *testing.T) {
	samples := must(tact.Simulate(tact.Simulation{Cell: "groups", Questions: 300}))
	findings := must(must(tact.Fit(background, samples, tact.Options{Budget: 12})).Findings())
	expect(t, findings, object{"evidence": "labels", "group_column": "group", "stopping": object{"budget": 12}})
	expect(t, findings.Probability != nil, true)
	expect(t, must(must(tact.Fit(background, simulated(3), tact.Options{})).Findings()).Probability == nil, true)
}

func TestComparisonHasEveryKey(t *testing.T) {
	comparison := must(tact.Compare(background, simulated(200), tact.Options{MaxSamples: 5, Seed: 2}))
	expect(t, comparison.Samples, 5)
	type fields tact.Comparison
	document := plain(comparison).(object)
	delete(document, "format")
	delete(document, "version")
	expect(t, fields(comparison), document)

	var read tact.Comparison
	check(json.Unmarshal(must(json.Marshal(comparison)), &read))
	expect(t, must(read.Report()), comparison.String())
	expect(t, strings.Contains(read.String(), "majority"), true)
	expectError(t, json.Unmarshal(must(json.Marshal(fitted())), &read), tact.ErrInvalidModel, "")

	path := filepath.Join(t.TempDir(), "comparison.json")
	check(comparison.Save(path))
	expectError(t, tact.Comparison{}.Save(path), tact.ErrInvalidModel, "no comparison")
	expect(t, must(tact.LoadComparison(path)), comparison)
}

func TestOnline(t *testing.T) {
	backwards := must(tact.Simulate(tact.Simulation{Kappa: tact.Float(-0.6), Questions: 260}))
	start := must(tact.StartOnline(tact.Options{Window: 250, Rule: tact.RuleTACT}))
	online, decisions, err := start.Update(background, backwards, tact.Options{})
	expect(t, must(decisions, err).Len(), 260)
	expect(t, start, object{"seen": 0, "window": 250, "rule": "tact"})
	expect(t, must(must(online.Model()).Findings()).Gamma < 0, true)

	path := filepath.Join(t.TempDir(), "online.json")
	check(online.Save(path))
	expect(t, must(tact.LoadOnline(path)), online)

	ctx, cancel := context.WithCancel(background)
	cancel()
	online, _, err = online.Update(ctx, backwards, tact.Options{})
	expectError(t, err, context.Canceled, "")
	expect(t, online, object{"seen": 260})
	expect(t, tact.Online{}, object{"seen": 0, "window": 500, "rule": "auto"})
}

var soak = flag.Duration("soak", 3*time.Second, "how long 64 goroutines vote on one model")

// residentMB counts C's memory as well as Go's.
func residentMB(t *testing.T) int {
	debug.FreeOSMemory()
	statm, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		t.Skip(err)
	}
	return must(strconv.Atoi(strings.Fields(string(statm))[1])) * os.Getpagesize() >> 20
}

func TestGoroutinesShareAModel(t *testing.T) {
	const goroutines = 64
	options := tact.Options{Model: fitted()}
	all := simulated(goroutines)
	all.Answers, all.AnswerCodes, all.GoldCodes = each(all.AnswerCodes, func(code int32) string { return fmt.Sprint(code, "/4") }), nil, nil
	want := must(tact.VoteAll(background, all, options)).All()

	var votes atomic.Int64
	run := func(duration time.Duration) {
		end := time.Now().Add(duration)
		var group sync.WaitGroup
		for g := 0; g < goroutines; g++ {
			group.Add(1)
			go func(q int) {
				defer group.Done()
				for ; time.Now().Before(end); q = (q + 1) % goroutines {
					from, to := all.Offsets[q], all.Offsets[q+1]
					got, err := tact.Vote(tact.Samples{Answers: all.Answers[from:to], Confidences: all.Confidences[from:to]}, options)
					if got.AnswerRow += from; err != nil || got != want[q] {
						t.Errorf("got %+v, want %+v: %v", got, want[q], err)
						return
					}
					votes.Add(1)
				}
			}(g)
		}
		group.Wait()
	}
	run(*soak / 3)
	before := residentMB(t)
	run(*soak * 2 / 3)
	after := residentMB(t)
	t.Logf("%d votes; %d MB after a third of them, and %d MB at the end", votes.Load(), before, after)
	if after > before+before/4+8 {
		t.Error("memory grew")
	}
}
