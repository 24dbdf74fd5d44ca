package tact

import (
	"context"
	"strconv"

	"example.org/tact/bindings/go/internal/native"
)

// A Simulation describes invented samples. The zero value of each field is its default.
type Simulation struct {
	// Cell is "basic" (the default), "compress", "mixed", "groups", "paraphrased" or "echo".
	Cell      string
	Kappa     *float64 // how much more confident a right sample is; 0.6 with nil
	Questions int      // 200 by default
	Samples   int      // a question; 15 by default
	Seed      int64
}

// Simulate runs the paper's generator, and returns a batch with AnswerCodes, Confidences and
// GoldCodes, and Groups or Copies in the cells that have them. One seed gives the same samples
// everywhere.
func Simulate(simulation Simulation) (Samples, error) {
	r := newRequest()
	r.name(simulation.Cell)
	r.optional(native.FIELD_KAPPA, simulation.Kappa)
	r.integer(native.FIELD_QUESTIONS, int64(simulation.Questions))
	r.integer(native.FIELD_SAMPLES, int64(simulation.Samples))
	r.integer(native.FIELD_SEED, simulation.Seed)
	out, err := r.send(context.Background(), native.CALL_SIMULATE)
	if err != nil {
		return Samples{}, err
	}
	questions := next[int32](&out)
	s := Samples{AnswerCodes: next[int32](&out), Confidences: next[float64](&out)}
	gold, rowGroups, copies := next[int32](&out), next[int32](&out), next[int32](&out)
	var groups []int32
	for row, question := range questions {
		if row == 0 || question != questions[row-1] {
			s.Offsets = append(s.Offsets, row)
			s.GoldCodes = append(s.GoldCodes, gold[row])
			groups = append(groups, rowGroups[row])
		}
	}
	s.Offsets = append(s.Offsets, len(questions))
	s.Groups, s.Copies = spell(groups), spell(copies)
	return s, nil
}

// spell writes codes as digits. It returns nil if all are missing.
func spell(codes []int32) (names []string) {
	for row, code := range codes {
		if code >= 0 {
			names = with(names, len(codes), "", row, strconv.Itoa(int(code)))
		}
	}
	return names
}
