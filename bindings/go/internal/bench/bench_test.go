package bench

import (
	"context"
	"fmt"
	"math/rand"
	"sort"
	"strings"
	"sync"
	"testing"
	"time"

	tact "example.org/tact/bindings/go"
)

var (
	ctx      = context.Background()
	weighted = tact.Options{Gamma: 1}
	stopping = tact.Options{Budget: 16}
	sink     string
)

const sameInC = "the same call from C"

// row times the two in turn, and prints their medians as a row of the benchmark table.
func row(b *testing.B, job, input string, ours func(times int) error, peerName string, peer func(times int) error) {
	const rounds = 3
	var times [2][]float64
	for round := 0; round < 2*rounds; round++ {
		side, each := round%2, 0.0
		b.Run([]string{"tact", "peer"}[side], func(b *testing.B) {
			start := time.Now()
			if err := []func(int) error{ours, peer}[side](b.N); err != nil {
				b.Fatal(err)
			}
			each = float64(time.Since(start)) / float64(b.N)
		})
		times[side] = append(times[side], each)
		sort.Float64s(times[side])
	}
	mine, theirs := times[0][rounds/2], times[1][rounds/2]
	fmt.Printf("| Go: %s | %s | %s | %s | %s | %.2f× |\n", job, input, show(mine), peerName, show(theirs), theirs/mine)
}

func show(nanoseconds float64) string {
	if nanoseconds < 1e6 {
		return fmt.Sprintf("%.3g µs", nanoseconds/1e3)
	}
	return fmt.Sprintf("%.3g ms", nanoseconds/1e6)
}

func loop[T any](call func(i int) (T, error)) func(times int) error {
	return func(times int) error {
		for i := 0; i < times; i++ {
			if _, err := call(i); err != nil {
				return err
			}
		}
		return nil
	}
}

// beside times a call on samples against the same one from C.
func beside[T any](b *testing.B, job string, call func(context.Context, tact.Samples, tact.Options) (T, error),
	inC uint32, s tact.Samples, options tact.Options) {
	kind := "codes"
	if s.AnswerCodes == nil {
		kind = "strings"
	}
	row(b, job, fmt.Sprintf("%d × 16 %s", s.Len()/16, kind),
		loop(func(int) (T, error) { return call(ctx, s, options) }), sameInC, fromC(inC, s, options))
}

func labelled(questions int) tact.Samples {
	s, err := tact.Simulate(tact.Simulation{Questions: questions, Samples: 16, Seed: 1})
	if err != nil {
		panic(err)
	}
	return s
}

func coded(questions int) tact.Samples {
	s := labelled(questions)
	s.GoldCodes = nil
	return s
}

// spelt gives the answers as people write them: whole numbers, fractions, letters and words.
func spelt(questions int) tact.Samples {
	kinds := [][]string{
		{"42", "41", "120", "7", "1,000", "-3"}, {"3/4", "0.5", "2/3", "1.25", "0.75", "1"},
		{"A", "B", "C", "D", "E", "(A)"}, {"Paris", "Lyon", "Nice", "Lille", "paris", "Metz"},
	}
	s := coded(questions)
	for i, code := range s.AnswerCodes {
		kind := kinds[i/16%len(kinds)]
		s.Answers = append(s.Answers, kind[(int(code)+i/64)%len(kind)])
	}
	s.AnswerCodes = nil
	return s
}

func question(s tact.Samples, i int) tact.Samples {
	start := i % (len(s.Offsets) - 1) * 16
	return tact.Samples{Answers: s.Answers[start : start+16], Confidences: s.Confidences[start : start+16]}
}

// responses are about 2 KB each, and every fourth repeats the one before.
func responses(questions int) tact.Samples {
	random := rand.New(rand.NewSource(1))
	s := tact.Samples{Offsets: coded(questions).Offsets}
	for i := 0; i < 16*questions; i++ {
		var text strings.Builder
		for text.Len() < 2000 {
			fmt.Fprintf(&text, "Adding %d to the rest leaves %d. ", random.Intn(1e4), random.Intn(1e4))
		}
		s.Texts = append(s.Texts, fmt.Sprintf(`%sSo \boxed{%d}. Confidence: 85%%`, &text, random.Intn(9)))
		if i%4 == 3 {
			s.Texts[i] = s.Texts[i-1]
		}
	}
	return s
}

func mapVote(s tact.Samples) (winner string) {
	totals := map[string]float64{}
	for i, answer := range s.Answers {
		totals[answer] += s.Confidences[i]
	}
	best := 0.0
	for answer, total := range totals {
		if winner == "" || total > best {
			winner, best = answer, total
		}
	}
	return winner
}

func BenchmarkVoteCodes(b *testing.B) { beside(b, "vote", tact.VoteAll, vote, coded(65536), weighted) }

func BenchmarkVoteStrings(b *testing.B) {
	beside(b, "vote", tact.VoteAll, vote, spelt(65536), weighted)
}

func BenchmarkVoteOne(b *testing.B) {
	s := spelt(256)
	row(b, "vote, merging answers", "1 × 16 strings",
		loop(func(i int) (tact.Decision, error) { return tact.Vote(question(s, i), weighted) }),
		"exact strings in a Go map", loop(func(i int) (int, error) {
			sink = mapVote(question(s, i))
			return 0, nil
		}))
}

func BenchmarkStopOne(b *testing.B) {
	s, options := question(spelt(1), 0), tact.Options{Budget: 40}
	row(b, "stop", "1 × 16 strings", loop(func(int) (int, error) {
		_, more, err := tact.Stop(s, options)
		return more, err
	}), sameInC, fromC(stop, s, options))
}

func BenchmarkSampler(b *testing.B) {
	s := spelt(256)
	row(b, "sampler, with instant replies", "a budget of 16", loop(func(i int) (tact.Outcome, error) {
		q := question(s, i)
		return tact.Sampler{Options: stopping}.Decide(ctx, func(_ context.Context, index int) (tact.Sample, error) {
			return tact.Sample{Answer: q.Answers[index], Confidence: &q.Confidences[index]}, nil
		})
	}), "16 goroutines and a map, never stopping", loop(func(i int) (int, error) {
		q, got := question(s, i), tact.Samples{Answers: make([]string, 16), Confidences: make([]float64, 16)}
		var group sync.WaitGroup
		for index := range q.Answers {
			group.Add(1)
			go func(index int) {
				defer group.Done()
				got.Answers[index], got.Confidences[index] = q.Answers[index], q.Confidences[index]
			}(index)
		}
		group.Wait()
		sink = mapVote(got)
		return 0, nil
	}))
}

func BenchmarkTally(b *testing.B) { beside(b, "tally", tact.Tally, tally, coded(16384), weighted) }

func BenchmarkReplay(b *testing.B) { beside(b, "replay", tact.Replay, replay, coded(16384), stopping) }

func BenchmarkFit(b *testing.B) { beside(b, "fit", tact.Fit, fit, labelled(16384), tact.Options{}) }

func BenchmarkCompare(b *testing.B) {
	beside(b, "compare", tact.Compare, compare, labelled(500), tact.Options{})
}

func BenchmarkOnline(b *testing.B) {
	beside(b, "online fit", func(ctx context.Context, s tact.Samples, o tact.Options) (tact.Online, error) {
		next, _, err := tact.Online{}.Update(ctx, s, o)
		return next, err
	}, online, labelled(500), tact.Options{})
}

func BenchmarkAnswerKeys(b *testing.B) {
	beside(b, "answer keys", func(_ context.Context, s tact.Samples, _ tact.Options) ([]string, error) {
		return tact.AnswerKeys(s.Answers, "")
	}, keys, spelt(1024), tact.Options{})
}

func BenchmarkExtract(b *testing.B) {
	s := responses(64)
	row(b, "extract", "1024 texts of 2 KB", loop(func(int) (tact.Samples, error) { return tact.ExtractAll(s.Texts) }),
		sameInC, fromC(extract, s, tact.Options{}))
}

func BenchmarkCopies(b *testing.B) {
	s := responses(64)
	row(b, "copies", "64 × 16 texts of 2 KB", loop(func(int) ([]int, error) { return tact.Copies(ctx, s, tact.Options{}) }),
		sameInC, fromC(copies, s, tact.Options{}))
}

func BenchmarkSimulate(b *testing.B) {
	beside(b, "simulate", func(context.Context, tact.Samples, tact.Options) (tact.Samples, error) {
		return labelled(16384), nil
	}, simulate, labelled(16384), tact.Options{})
}

func BenchmarkLogprobs(b *testing.B) {
	tokens := make([]float64, 2048)
	for i := range tokens {
		tokens[i] = -rand.ExpFloat64()
	}
	row(b, "mean log-probability", "2048 tokens",
		loop(func(int) ([]float64, error) { return tact.LogprobConfidence([][]float64{tokens}, "") }),
		"a Go loop that skips gaps", loop(func(int) (float64, error) {
			sum, count := 0.0, 0
			for _, token := range tokens {
				if token > -9999 {
					sum, count = sum+token, count+1
				}
			}
			return sum / float64(count), nil
		}))
}
