package tact

import (
	"context"
	"math"

	"example.org/tact/bindings/go/internal/native"
)

// AnswerKeys returns each answer's key: a canonical value, then a tab and its unit if it has one.
// Answers with one key always count as one; a blank answer's key is empty. Keys may change between
// versions.
func AnswerKeys(answers []string, matching Matching) ([]string, error) {
	r := newRequest()
	r.strings(native.FIELD_ANSWER, answers)
	r.matching(matching)
	out, err := r.send(context.Background(), native.CALL_ANSWER_KEYS)
	if err != nil {
		return nil, err
	}
	return out.strings(), nil
}

// Extract reads a whole response. The sample has its Text; its final Answer, unless it gives none
// or was cut off; and its Confidence within 0 to 1, if it states one.
func Extract(response string) (Sample, error) {
	found, err := ExtractAll([]string{response})
	if err != nil {
		return Sample{}, err
	}
	sample := Sample{Answer: found.Answers[0], Text: response}
	if stated := found.Confidences[0]; !math.IsNaN(stated) {
		sample.Confidence = &stated
	}
	return sample, nil
}

// ExtractAll is [Extract] for many responses. It fills Texts, Answers and Confidences.
func ExtractAll(responses []string) (Samples, error) {
	r := newRequest()
	r.strings(native.FIELD_TEXT, responses)
	out, err := r.send(context.Background(), native.CALL_EXTRACT)
	if err != nil {
		return Samples{}, err
	}
	return Samples{Texts: responses, Answers: out.strings(), Confidences: next[float64](&out)}, nil
}

// Copies returns, for each row, the first row of its question that it is a copy of, or else its
// own. Texts are linked when they share 95% of their character 5-grams. It needs no answers.
func Copies(ctx context.Context, samples Samples, options Options) ([]int, error) {
	out, err := requestFor(&samples, &options).send(ctx, native.CALL_COPIES)
	if err != nil {
		return nil, err
	}
	return nextInts[int64](&out), nil
}

// A Measure turns a sample's token log-probabilities into one confidence.
type Measure string

// The first two measures read the sampled tokens, and the rest each token's list of the likeliest.
const (
	MeasureMean      Measure = "mean" // the default
	MeasureMin       Measure = "min"
	MeasureTopMean   Measure = "top-mean"   // the mean token confidence: minus the mean of its list
	MeasureTopTail   Measure = "top-tail"   // the same over the last 2,048 tokens
	MeasureTopLowest Measure = "top-lowest" // the same over the lowest window of 2,048
	MeasureTopBottom Measure = "top-bottom" // the same over the lowest tenth of such windows
)

// LogprobConfidence gives one confidence a sample, from the log-probabilities of its sampled
// tokens, or NaN where there is nothing to measure. NaN, -Inf and anything at or below -9999 mark
// a gap, and are skipped.
func LogprobConfidence(sampled [][]float64, measure Measure) ([]float64, error) {
	r := newRequest()
	r.Values = flatten(r, native.FIELD_OFFSETS, sampled)
	return r.measure(measure)
}

// TopLogprobConfidence is [LogprobConfidence] for the top measures, where top[s][t] is the list of
// token t of sample s. The default is MeasureTopMean.
func TopLogprobConfidence(top [][][]float64, measure Measure) ([]float64, error) {
	r := newRequest()
	r.Values = flatten(r, native.FIELD_TOP_OFFSETS, flatten(r, native.FIELD_OFFSETS, top))
	return r.measure(measure)
}

// flatten joins lists, and adds their offsets to the request.
func flatten[T any](r *request, key native.Field, lists [][]T) []T {
	offsets := r.field(key, len(lists)+1)
	offsets[0] = 0
	for i, list := range lists {
		offsets[i+1] = offsets[i] + int64(len(list))
	}
	if len(lists) == 1 {
		return lists[0]
	}
	joined := make([]T, 0, offsets[len(lists)])
	for _, list := range lists {
		joined = append(joined, list...)
	}
	return joined
}

func (r *request) measure(measure Measure) ([]float64, error) {
	r.name(string(measure))
	out, err := r.send(context.Background(), native.CALL_LOGPROBS)
	if err != nil {
		return nil, err
	}
	return next[float64](&out), nil
}
