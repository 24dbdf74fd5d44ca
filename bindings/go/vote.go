package tact

import (
	"context"

	"example.org/tact/bindings/go/internal/native"
)

// Scores returns the standardised rank scores of one question's confidences, which must be finite:
// normal quantiles of the midranks, with mean 0 and standard deviation 1, or all 0 if the
// confidences are equal.
func Scores(confidences []float64) ([]float64, error) {
	r := newRequest()
	r.Values = confidences
	out, err := r.send(context.Background(), native.CALL_SCORES)
	if err != nil {
		return nil, err
	}
	return next[float64](&out), nil
}

// Vote decides one question, by the options' model or gamma, or else by majority.
func Vote(samples Samples, options Options) (Decision, error) {
	decision, _, err := decideOne(native.CALL_VOTE, &samples, &options)
	return decision, err
}

// Stop says whether one question's samples so far are enough. It returns the vote on them, and 0
// for enough, or else the fewest further samples that could settle the question.
//
// The options need a Budget, and every row counts against it, so pass a failed call as an empty
// answer. With no model, this is Adaptive-Consistency at 0.95. A [Sampler] runs the whole loop.
func Stop(samples Samples, options Options) (decision Decision, more int, err error) {
	return decideOne(native.CALL_STOP, &samples, &options)
}

func decideOne(call native.Call, s *Samples, o *Options) (decision Decision, more int, err error) {
	if s.hasLayout() {
		return decision, 0, argumentError("samples with Questions or Offsets are for VoteAll and StopAll")
	}
	r := requestFor(s, o)
	defer r.recycle()
	if s.rows() == 0 {
		r.offsets(native.FIELD_OFFSETS, 0, 0)
	}
	out, err := r.call(context.Background(), call)
	if err != nil {
		return decision, 0, err
	}
	if call == native.CALL_STOP {
		more = int(only[int32](out, decisionArrays))
	}
	return out.decision(s), more, nil
}

// VoteAll is [Vote] for each of many questions.
func VoteAll(ctx context.Context, samples Samples, options Options) (Decisions, error) {
	decisions, _, err := decideAll(ctx, native.CALL_VOTE, &samples, &options)
	return decisions, err
}

// StopAll is [Stop] for each of many questions.
func StopAll(ctx context.Context, samples Samples, options Options) (Decisions, []int, error) {
	decisions, out, err := decideAll(ctx, native.CALL_STOP, &samples, &options)
	if err != nil {
		return Decisions{}, nil, err
	}
	return decisions, nextInts[int32](&out), nil
}

// Replay takes each question's rows in order, as many at a time as [Stop] asks for, until it says
// enough or they run out, and decides on those.
func Replay(ctx context.Context, samples Samples, options Options) (Decisions, error) {
	decisions, _, err := decideAll(ctx, native.CALL_REPLAY, &samples, &options)
	return decisions, err
}

// decideAll also returns the rest of the reply.
func decideAll(ctx context.Context, call native.Call, s *Samples, o *Options) (Decisions, reply, error) {
	out, err := requestFor(s, o).send(ctx, call)
	if err != nil {
		return Decisions{}, nil, err
	}
	decisions := out.decisions(s)
	return decisions, out, nil
}

// Tallies are the workings of a vote.
type Tallies struct {
	Decisions Decisions
	// Standings has each distinct answer of each question, winner first.
	Standings []Standing
	// SampleAnswers gives each sample's index in Standings, or -1 if it has no answer.
	SampleAnswers []int
	// SampleWeights gives the factor that each sample brings to its answer, or 0 if it has none.
	SampleWeights []float64
}

// A Standing is one answer's place in a vote.
type Standing struct {
	Question  int    // the index of its decision
	Answer    string // in its commonest spelling
	AnswerRow int    // a row that has that spelling
	Votes     int
	Score     float64 // the sum of its weights; under a logit rule, its log-odds up to a constant
}

// Tally votes as [VoteAll] does, and also gives every answer's standing and every sample's part.
func Tally(ctx context.Context, samples Samples, options Options) (Tallies, error) {
	decisions, out, err := decideAll(ctx, native.CALL_TALLY, &samples, &options)
	if err != nil {
		return Tallies{}, err
	}
	questions, rows := next[int64](&out), next[int64](&out)
	votes, scores := next[int32](&out), next[float64](&out)
	standings := make([]Standing, len(questions))
	for i := range standings {
		row := int(rows[i])
		standings[i] = Standing{int(questions[i]), samples.answerAt(row), row, int(votes[i]), scores[i]}
	}
	return Tallies{decisions, standings, nextInts[int64](&out), next[float64](&out)}, nil
}
