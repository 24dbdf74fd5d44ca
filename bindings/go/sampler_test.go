package tact_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	tact "example.org/tact/bindings/go"
)

var errBusy = errors.New("busy")

func budget(calls, concurrency int) tact.Sampler {
	return tact.Sampler{Options: tact.Options{Budget: calls}, Concurrency: concurrency}
}

func hang(ctx context.Context) (tact.Sample, error) {
	<-ctx.Done()
	return tact.Sample{}, ctx.Err()
}

// decide also checks that every goroutine that it started ends.
func decide(ctx context.Context, t *testing.T, sampler tact.Sampler, ask tact.AskFunc) (tact.Outcome, error) {
	t.Helper()
	before := runtime.NumGoroutine()
	outcome, err := sampler.Decide(ctx, ask)
	for start := time.Now(); runtime.NumGoroutine() > before; time.Sleep(time.Millisecond) {
		if time.Since(start) > 10*time.Second {
			t.Fatal("goroutines leaked")
		}
	}
	return outcome, err
}

func TestSamplerAsksOnlyWhatIsNeeded(t *testing.T) {
	var calls atomic.Int32
	together := make(chan struct{})
	outcome := must(decide(background, t, budget(40, 0), func(context.Context, int) (tact.Sample, error) {
		if calls.Add(1) == 4 {
			close(together)
		}
		<-together // the four run at once, or none returns
		return tact.Sample{Answer: "7"}, nil
	}))
	expect(t, outcome, object{"Decision": object{"answer": "7", "votes": 4}, "TimedOut": false})
	expect(t, calls.Load(), 4)
}

func TestSamplerAgreesWithReplay(t *testing.T) {
	all, options := simulated(40), tact.Options{Model: fitted(), Budget: 15}
	want := must(tact.Replay(background, all, options))
	all.Answers = each(all.AnswerCodes, func(code int32) string { return fmt.Sprint(code) })
	for _, concurrency := range []int{0, 1, 3, 100} {
		for q := 0; q < want.Len(); q++ {
			first := all.Offsets[q]
			sampler := tact.Sampler{Options: options, Concurrency: concurrency}
			outcome := must(sampler.Decide(background, func(_ context.Context, index int) (tact.Sample, error) {
				if index >= options.Budget {
					t.Error("past the budget")
				}
				return tact.Sample{Answer: all.Answers[first+index], Confidence: &all.Confidences[first+index]}, nil
			}))
			expect(t, outcome.Decision, object{"samples": want.At(q).Samples, "probability": want.At(q).Probability})
		}
	}
}

func TestQuickRepliesAreNotFavoured(t *testing.T) {
	var quick atomic.Int32
	quickAreIn := make(chan struct{})
	outcome := must(decide(background, t, budget(20, 20), func(ctx context.Context, index int) (tact.Sample, error) {
		if index < 4 {
			<-quickAreIn
			return tact.Sample{Answer: "slow"}, nil
		}
		if index >= 16 {
			return hang(ctx) // until it is cancelled
		}
		if quick.Add(1) == 12 {
			close(quickAreIn)
		}
		return tact.Sample{Answer: "quick"}, nil
	}))
	expect(t, outcome.Decision, object{"answer": "slow", "samples": 4})
}

func TestFailedCallsAreMissingAnswers(t *testing.T) {
	outcome := must(decide(background, t, budget(5, 0), func(_ context.Context, index int) (tact.Sample, error) {
		switch index {
		case 0:
			return tact.Sample{Answer: "partial"}, errBusy
		case 1:
			panic("broken")
		case 2:
			runtime.Goexit()
		case 3:
			return tact.Sample{Answer: "\xff"}, nil
		}
		return tact.Sample{Answer: "7"}, nil
	}))
	expect(t, outcome.Decision, object{"answer": "7", "samples": 1})
	expect(t, []int{len(outcome.Samples), len(outcome.Failures)}, []int{5, 4})
	expectError(t, outcome.Failures[0], errBusy, "")
	expectError(t, outcome.Failures[3], tact.ErrInvalidData, "UTF-8")
}

func TestAllCallsFail(t *testing.T) {
	outcome, err := decide(background, t, budget(6, 2), func(context.Context, int) (tact.Sample, error) {
		return tact.Sample{}, errBusy
	})
	expectError(t, err, errBusy, "6 of 6")
	expect(t, outcome.Decision.Status, tact.NoAnswer)
}

func TestDeadlineVotesOnTheRepliesBeforeTheFirstGap(t *testing.T) {
	ctx, cancel := context.WithTimeout(background, 500*time.Millisecond)
	defer cancel()
	outcome := must(decide(ctx, t, budget(20, 10), func(ctx context.Context, index int) (tact.Sample, error) {
		if index == 1 {
			return hang(ctx)
		}
		return tact.Sample{Answer: fmt.Sprint(index > 0)}, nil
	}))
	expect(t, outcome, object{"Decision": object{"answer": "false", "samples": 1}, "TimedOut": true, "Failures": nil})

	outcome, err := decide(ctx, t, budget(20, 0), func(context.Context, int) (tact.Sample, error) {
		t.Error("asked after the deadline")
		return tact.Sample{}, nil
	})
	expectError(t, err, context.DeadlineExceeded, "no answer in time")
	expect(t, outcome.TimedOut, true)
}

func TestAHungFirstCallDoesNotLoseTheOtherReplies(t *testing.T) {
	ctx, cancel := context.WithTimeout(background, 500*time.Millisecond)
	defer cancel()
	outcome := must(decide(ctx, t, budget(20, 0), func(ctx context.Context, index int) (tact.Sample, error) {
		if index%2 == 0 {
			return hang(ctx)
		}
		return tact.Sample{Answer: "7"}, nil
	}))
	expect(t, outcome, object{"Decision": object{"answer": "7", "votes": 2}, "TimedOut": true})
	expect(t, []int{len(outcome.Samples), len(outcome.Failures)}, []int{4, 2})
	expectError(t, outcome.Failures[0], context.DeadlineExceeded, "")
}

func TestCancellationDoesNotWaitForCalls(t *testing.T) {
	ctx, cancel := context.WithCancel(background)
	release := make(chan struct{})
	defer close(release)
	_, err := budget(20, 0).Decide(ctx, func(context.Context, int) (tact.Sample, error) {
		cancel()
		<-release
		return tact.Sample{}, nil
	})
	expectError(t, err, context.Canceled, "")
}

func TestSamplerRefusesBadSettingsBeforeAsking(t *testing.T) {
	ask := func(context.Context, int) (tact.Sample, error) {
		t.Error("asked")
		return tact.Sample{}, nil
	}
	expectError(t, errorOf(tact.Sampler{}.Decide(background, ask)), tact.ErrInvalidArgument, "budget")
	expectError(t, errorOf(budget(5, -1).Decide(background, ask)), tact.ErrInvalidArgument, "concurrency")
	expectError(t, errorOf(budget(5, 0).Decide(background, nil)), tact.ErrInvalidArgument, "ask")
}
