package tact_test

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"testing"

	tact "example.org/tact/bindings/go"
)

const fixtures = "../../tests/fixtures/"

var vectors = readJSON[map[string]json.RawMessage]("../../tests/vectors.json")

var errorsByName = map[string]error{
	"":                 nil,
	"invalid_argument": tact.ErrInvalidArgument,
	"invalid_data":     tact.ErrInvalidData,
	"invalid_model":    tact.ErrInvalidModel,
	"limit_exceeded":   tact.ErrLimitExceeded,
}

type vector struct {
	Name, Error, JSON, Text string
	Samples                 table
	NewSamples              *table `json:"new_samples"`
	Options                 struct {
		tact.Options
		Floor float64 `json:"min_probability"`
	}
	Texts, Answers []string
	Sampled        []any
	Top            [][]any

	Decisions                                                    []map[string]any
	Curve                                                        []any
	Confidences, Confidence, Scores, More, Model, Groups, Answer any
	FirstCopy                                                    any `json:"first_copy"`
}

func (v vector) options() tact.Options {
	options := v.Options.Options
	options.MinProbability = v.Options.Floor
	return options
}

type table struct {
	Question, Answer, Confidence, Gold, Group, Text []any
	Correct                                         []tact.Mark
}

func toNumber(value any) float64 {
	if value == nil {
		return math.NaN()
	}
	return must(strconv.ParseFloat(fmt.Sprint(value), 64))
}

func toText(value any) string {
	if number, ok := value.(float64); ok {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	text, _ := value.(string)
	return text
}

func toCode(value any) int32 {
	if value == nil {
		return -1
	}
	return int32(value.(float64))
}

func (c table) samples() tact.Samples {
	s := tact.Samples{
		Questions: each(c.Question, toText), Confidences: each(c.Confidence, toNumber),
		Groups: each(c.Group, toText), Texts: each(c.Text, toText), Correct: c.Correct,
	}
	for _, answer := range c.Answer {
		if _, isText := answer.(string); isText {
			s.Answers, s.Gold = each(c.Answer, toText), each(c.Gold, toText)
			return s
		}
	}
	s.AnswerCodes, s.GoldCodes = each(c.Answer, toCode), each(c.Gold, toCode)
	return s
}

func section[T any](t *testing.T, name string) (cases []T) {
	check(json.Unmarshal(vectors[name], &cases))
	if len(cases) == 0 {
		t.Fatal("there are no cases of", name)
	}
	return cases
}

// runCases holds each case to its error. Without one, it runs the check that call returns.
func runCases[T any](t *testing.T, name string, call func(vector) (T, error), verify func(*testing.T, vector, T)) {
	for _, v := range section[vector](t, name) {
		t.Run(v.Name, func(t *testing.T) {
			got, err := call(v)
			if want, known := errorsByName[v.Error]; !known || !errors.Is(err, want) {
				t.Fatalf("got the error %v, want %q", err, v.Error)
			}
			if err == nil {
				verify(t, v, got)
			}
		})
	}
}

func expectDecisions(t *testing.T, got tact.Decisions, want []map[string]any) {
	t.Helper()
	for i, decision := range want {
		if choices, tied := decision["one_of"].([]any); tied && i < got.Len() {
			delete(decision, "one_of")
			decision["answer"] = choices[0]
			for _, choice := range choices {
				if toText(choice) == got.At(i).Answer {
					decision["answer"] = choice
				}
			}
		}
		if answer, given := decision["answer"]; given {
			decision["answer"] = toText(answer)
		}
	}
	expect(t, got, want)
}

func verifyDecisions(t *testing.T, v vector, got tact.Decisions) {
	expectDecisions(t, got, v.Decisions)
}

func TestVectorScores(t *testing.T) {
	runCases(t, "scores",
		func(v vector) ([]float64, error) { return tact.Scores(each(v.Confidences.([]any), toNumber)) },
		func(t *testing.T, v vector, got []float64) { expect(t, got, v.Scores) })
}

func TestVectorVotes(t *testing.T) {
	runCases(t, "votes", func(v vector) (tact.Decisions, error) {
		return tact.VoteAll(background, v.Samples.samples(), v.options())
	}, verifyDecisions)
}

func TestVectorReplays(t *testing.T) {
	runCases(t, "replays", func(v vector) (tact.Decisions, error) {
		return tact.Replay(background, v.Samples.samples(), v.options())
	}, verifyDecisions)
}

func TestVectorStops(t *testing.T) {
	runCases(t, "stops", func(v vector) ([]int, error) {
		_, more, err := tact.StopAll(background, v.Samples.samples(), v.options())
		return more, err
	}, func(t *testing.T, v vector, got []int) { expect(t, got, v.More) })
}

func TestVectorFits(t *testing.T) {
	runCases(t, "fits", func(v vector) (tact.Model, error) {
		return tact.Fit(background, v.Samples.samples(), v.options())
	}, func(t *testing.T, v vector, model tact.Model) {
		expect(t, model, v.Model)
		if v.Groups != nil {
			expect(t, must(model.Findings()).Groups, v.Groups)
		}
		if v.NewSamples != nil {
			verifyDecisions(t, v, must(tact.VoteAll(background, v.NewSamples.samples(), tact.Options{Model: model})))
		}
	})
}

func TestVectorPassAt(t *testing.T) {
	runCases(t, "pass_at", func(v vector) (tact.Comparison, error) {
		return tact.Compare(background, v.Samples.samples(), v.options())
	}, func(t *testing.T, v vector, got tact.Comparison) {
		expect(t, len(got.Curve) >= 3, true)
		for _, point := range got.Curve {
			expect(t, point, v.Curve[point.Samples-1])
		}
	})
}

func TestVectorBadModels(t *testing.T) {
	runCases(t, "bad_models",
		func(v vector) (tact.Model, error) { return tact.ParseModel([]byte(v.JSON)) },
		func(t *testing.T, _ vector, _ tact.Model) { t.Error("it loaded") })
}

func TestVectorLogprobs(t *testing.T) {
	numbers := func(list []any) []float64 { return each(list, toNumber) }
	for _, v := range section[vector](t, "logprobs") {
		for name, want := range v.Confidences.(map[string]any) {
			var got []float64
			if measure := tact.Measure(name); measure == tact.MeasureMean || measure == tact.MeasureMin {
				got = must(tact.LogprobConfidence([][]float64{numbers(v.Sampled)}, measure))
			} else {
				got = must(tact.TopLogprobConfidence([][][]float64{each(v.Top, numbers)}, measure))
			}
			expect(t, tact.Number(got[0]), want)
		}
	}
}

func TestVectorCopies(t *testing.T) {
	runCases(t, "copies", func(v vector) ([]int, error) {
		return tact.Copies(background, tact.Samples{Texts: v.Texts}, tact.Options{})
	}, func(t *testing.T, v vector, got []int) { expect(t, got, v.FirstCopy) })
}

func TestVectorAnswers(t *testing.T) {
	vote := func(answers []string, votes, samples int) {
		if d := must(tact.Vote(tact.Samples{Answers: answers}, tact.Options{})); d.Votes != votes || d.Samples != samples {
			t.Errorf("%q gave %+v", answers, d)
		}
	}
	for _, answers := range section[[]string](t, "same") {
		vote(answers, len(answers), len(answers))
	}
	for _, answers := range section[[]string](t, "different") {
		vote(answers, 1, len(answers))
	}
	for _, answer := range section[string](t, "no_answer") {
		vote([]string{answer}, 0, 0)
	}
}

func TestVectorResponses(t *testing.T) {
	extract := func(v vector) (tact.Sample, error) { return tact.Extract(v.Text) }
	runCases(t, "extract", extract, func(t *testing.T, v vector, got tact.Sample) { expect(t, got.Answer, toText(v.Answer)) })
	runCases(t, "stated", extract, func(t *testing.T, v vector, got tact.Sample) { expect(t, got.Confidence, v.Confidence) })
}

func fixtureSamples() tact.Samples {
	file := must(os.Open(fixtures + "samples.csv"))
	defer file.Close()
	rows := must(csv.NewReader(file).ReadAll())
	columns := map[string][]string{}
	for i, name := range rows[0] {
		columns[name] = each(rows[1:], func(row []string) string { return row[i] })
	}
	confidence := func(name string) tact.Confidence {
		return tact.Confidence{Name: name, Values: each(columns[name], func(cell string) float64 {
			if cell == "" {
				return math.NaN()
			}
			return toNumber(cell)
		})}
	}
	return tact.Samples{
		Questions: columns["question"], Answers: columns["answer"], Gold: columns["gold"],
		Groups: columns["group"], Sources: columns["source"],
		Named: []tact.Confidence{confidence("confidence"), confidence("verifier")},
	}
}

func TestFixturesGiveTheSameDecisionsAsInOtherLanguages(t *testing.T) {
	want := readJSON[map[string][]map[string]any](fixtures + "decisions.json")
	for name, model := range map[string]tact.Model{
		"vote":   must(tact.LoadModel(fixtures + "model.json")),
		"online": must(must(tact.LoadOnline(fixtures + "online.json")).Model()),
	} {
		expectDecisions(t, must(tact.VoteAll(background, fixtureSamples(), tact.Options{Model: model})), want[name])
	}
}
