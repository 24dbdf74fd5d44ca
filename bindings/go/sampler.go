package tact

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"
	"unicode/utf8"
)

// A Sampler asks a language model one question until the answer is settled, the budget is spent or
// time runs out. Calls run side by side, and their replies are judged in the order in which they
// were asked, so that quick replies count for no more than slow ones. One Sampler can serve every
// request.
type Sampler struct {
	// Options say how to vote and when to stop. They need a Budget.
	Options Options

	// Concurrency is how many calls to keep ahead of the samples judged, within the budget. More
	// calls answer sooner, and those that prove needless are cancelled. With 0, only calls that are
	// sure to be needed are made, all at once. The decision is the same either way.
	Concurrency int

	// Group is the question's group, for a model that was fitted with groups.
	Group string
}

// An AskFunc asks the language model once, on a goroutine of its own, and must give up when its
// context ends. The index is 0 for a question's first call, and so on: for a seed, or to pick a
// model. A call that fails or panics counts against the budget as a missing answer.
type AskFunc func(ctx context.Context, index int) (Sample, error)

// An Outcome says how a question ended.
type Outcome struct {
	Decision Decision
	Samples  []Sample // those that were judged, in order; a failed call's is the zero Sample
	Failures []error  // of the failed calls among them
	TimedOut bool     // the deadline passed before the samples were enough
}

// Decide settles one question. At the context's deadline it votes on the replies before the first
// call that is still unanswered. If those hold no answer, the unanswered calls count as failed, and
// the vote is on all the replies that have arrived. However it ends, it cancels the calls that are
// still running, and does not wait for them.
//
// Failed calls and the deadline are errors only if they leave no answer at all. The error then
// wraps [context.DeadlineExceeded], or else the first failure. If the context is cancelled, the
// error is [context.Canceled]. With each of these, the Outcome has what there was.
func (s Sampler) Decide(ctx context.Context, ask AskFunc) (Outcome, error) {
	if ask == nil {
		return Outcome{}, argumentError("there is no function to ask")
	}
	if s.Concurrency < 0 {
		return Outcome{}, argumentError("concurrency is negative")
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	run := sampling{Sampler: s, ask: ask}
	more, err := run.judge()
	for inTime := true; inTime && more > 0 && err == nil; {
		inTime = run.collect(ctx, len(run.outcome.Samples)+more)
		more, err = run.judge()
	}
	if err != nil {
		return run.outcome, err
	}
	return run.finish(ctx, more == 0)
}

// sampling is the state of one question.
type sampling struct {
	Sampler
	ask     AskFunc
	pending []chan response // in the order asked
	outcome Outcome
}

type response struct {
	sample Sample
	err    error
	late   bool // it came after the context ended, which may well be why it failed
}

func (r *sampling) judge() (more int, err error) {
	samples := Columns(r.outcome.Samples)
	if r.Group != "" {
		samples.Groups = []string{r.Group}
	}
	r.outcome.Decision, more, err = Stop(samples, r.Options)
	return more, err
}

// collect takes replies in order until there are this many, or returns false if time runs out.
func (r *sampling) collect(ctx context.Context, wanted int) bool {
	for judged := len(r.outcome.Samples); judged < wanted; judged++ {
		limit := wanted
		if r.Concurrency > 0 {
			limit = r.Options.Budget
			if r.Concurrency < limit-judged {
				limit = judged + r.Concurrency
			}
		}
		for index := judged + len(r.pending); index < limit && !ended(ctx); index++ {
			r.pending = append(r.pending, launch(ctx, r.ask, index))
		}
		if len(r.pending) == 0 || !r.takeNext(ctx) {
			return false
		}
	}
	return true
}

func (r *sampling) takeNext(ctx context.Context) bool {
	var got response
	select {
	case got = <-r.pending[0]:
	case <-ctx.Done():
		if len(r.pending[0]) == 0 {
			return false
		}
		got = <-r.pending[0]
	}
	if got.late {
		return false
	}
	r.record(got)
	return true
}

// takeRest, once time has run out, takes the replies that are there and fails the other calls.
func (r *sampling) takeRest(ctx context.Context) {
	for len(r.pending) > 0 {
		if !r.takeNext(ctx) {
			r.record(response{err: context.DeadlineExceeded})
		}
	}
}

func (r *sampling) record(got response) {
	if got.err != nil {
		got.sample = Sample{}
		r.outcome.Failures = append(r.outcome.Failures, got.err)
	}
	r.outcome.Samples = append(r.outcome.Samples, got.sample)
	r.pending = r.pending[1:]
}

func (r *sampling) finish(ctx context.Context, enough bool) (Outcome, error) {
	if !enough && errors.Is(ctx.Err(), context.Canceled) {
		return r.outcome, ctx.Err()
	}
	if !enough && r.outcome.Decision.Status == NoAnswer {
		r.takeRest(ctx)
		if _, err := r.judge(); err != nil {
			return r.outcome, err
		}
	}
	outcome := r.outcome
	outcome.TimedOut = !enough
	switch {
	case outcome.Decision.Status != NoAnswer:
		return outcome, nil
	case outcome.TimedOut:
		return outcome, fmt.Errorf("tact: no answer in time: %w", context.DeadlineExceeded)
	case len(outcome.Failures) > 0:
		return outcome, fmt.Errorf("tact: no answer, as %d of %d calls failed: %w",
			len(outcome.Failures), len(outcome.Samples), outcome.Failures[0])
	default:
		return outcome, nil
	}
}

func launch(ctx context.Context, ask AskFunc, index int) chan response {
	result := make(chan response, 1) // so that a call that nobody awaits can still end
	go func() {
		got := response{err: errors.New("tact: the call ended its goroutine")}
		defer func() {
			if cause := recover(); cause != nil {
				got.err = fmt.Errorf("tact: the call panicked: %v\n%s", cause, debug.Stack())
			}
			got.late = ended(ctx)
			result <- got
		}()
		got.sample, got.err = ask(ctx, index)
		if got.err == nil && !utf8.ValidString(got.sample.Answer) { // it would fail the whole vote
			got.err = &failure{ErrInvalidData, "the answer is not valid UTF-8"}
		}
	}()
	return result
}

// ended looks at the clock too, as a connection can see a deadline pass before its context does.
func ended(ctx context.Context) bool {
	deadline, has := ctx.Deadline()
	return ctx.Err() != nil || has && !time.Now().Before(deadline)
}
