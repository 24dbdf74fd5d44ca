package tact_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"testing"

	tact "example.org/tact/bindings/go"
)

type object = map[string]any

func TestNoSamples(t *testing.T) {
	expect(t, must(tact.Vote(tact.Samples{}, tact.Options{})),
		object{"answer": "", "answer_row": -1, "share": nil, "probability": nil, "status": "no_answer"})
	_, more, err := tact.Stop(tact.Samples{Groups: []string{"maths"}}, tact.Options{Budget: 40})
	expect(t, must(more, err), 4) // 1 - 0.5^5 is the first to reach 0.95
	expect(t, must(tact.VoteAll(background, tact.Samples{}, tact.Options{})), []any{})
	expect(t, must(tact.Tally(background, tact.Samples{}, tact.Options{})).Standings, []any{})
	expect(t, must(tact.AnswerKeys(nil, "")), []any{})
	expect(t, must(tact.ExtractAll(nil)).Len(), 0)
	expect(t, must(tact.Copies(background, tact.Samples{}, tact.Options{})), []any{})
	expect(t, len(must(tact.LogprobConfidence(nil, ""))), 0)
	expect(t, len(must(tact.TopLogprobConfidence(nil, ""))), 0)
	expect(t, tact.Decisions{}, []any{})
}

func TestEmojiAndNULSurvive(t *testing.T) {
	for _, winner := range []string{"🦊", "a\x00b"} {
		samples := tact.Samples{Answers: []string{"🐺", "a\x00c", winner, winner, "a"}}
		expect(t, must(tact.Vote(samples, tact.Options{Matching: tact.MatchExact})), object{"answer": winner, "votes": 2})
	}
}

func TestAnswersOfEveryLengthSurvive(t *testing.T) {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	var answers []string
	for i := 0; i < 200; i++ {
		answers = append(answers, letters[i%5:][:i%21])
	}
	expect(t, must(tact.AnswerKeys(answers, tact.MatchExact)), answers)
}

func TestLayoutsAgree(t *testing.T) {
	want := []object{
		{"question": "p", "answer": "7", "votes": 2, "correct": true},
		{"question": "q", "answer": "5", "votes": 1, "correct": false},
	}
	for _, samples := range []tact.Samples{
		{Answers: []string{"7", "5", "7.0"}, Questions: []string{"p", "q", "p"}, Gold: []string{"7", "6", ""}},
		{Answers: []string{"7", "7.0", "5"}, Offsets: []int{0, 2, 3}, Questions: []string{"p", "q"}, Gold: []string{"7", "6"}},
		{AnswerCodes: []int32{7, 7, 5}, Offsets: []int{0, 2, 3}, Questions: []string{"p", "q"}, GoldCodes: []int32{7, 6}},
		{AnswerCodes: []int32{7, 5, 7}, Questions: []string{"p", "q", "p"}, Correct: []tact.Mark{tact.Right, tact.Wrong, tact.Unknown}},
	} {
		decisions := must(tact.VoteAll(background, samples, tact.Options{}))
		for i := range samples.Answers { // decisions must not see later changes
			samples.Answers[i], samples.Questions[0] = "?", "?"
		}
		expect(t, decisions, want)
	}
}

func TestBadInputIsNamed(t *testing.T) {
	two := []string{"a", "b"}
	for words, samples := range map[string]tact.Samples{
		"confidence has length 1": {Answers: two, Confidences: []float64{1}},
		"source has length 1":     {Answers: two, Sources: two[:1]},
		"correct has length 1":    {Answers: two, Correct: []tact.Mark{tact.Right}},
		"gold has length 2":       {Answers: two, Gold: two},
		"question has length 1":   {Answers: two, Questions: two[:1]},
		"offsets that fall":       {Answers: two, Offsets: []int{0, 3, 2}},
		"offsets that do not run": {Answers: two, Offsets: []int{0, 5}},
		"no answers":              {Confidences: []float64{1}},
		"not both":                {Answers: two, AnswerCodes: []int32{1, 2}},
		"both be text":            {Answers: two, GoldCodes: []int32{1}},
		"NUL":                     {Answers: two, Named: []tact.Confidence{{Name: "a\x00", Values: []float64{1, 2}}}},
	} {
		expectError(t, errorOf(tact.VoteAll(background, samples, tact.Options{})), tact.ErrInvalidArgument, words)
	}
	expectError(t, errorOf(tact.Vote(tact.Samples{Answers: two, Questions: two}, tact.Options{})), tact.ErrInvalidArgument, "VoteAll")
	expectError(t, errorOf(tact.Vote(tact.Samples{Answers: two}, tact.Options{Matching: "fuzzy"})), tact.ErrInvalidArgument, "fuzzy")
	expectError(t, errorOf(tact.Vote(tact.Samples{Answers: []string{"\xff"}}, tact.Options{})), tact.ErrInvalidData, "UTF-8")
	expectError(t, errorOf(tact.Simulate(tact.Simulation{Questions: math.MaxInt})), tact.ErrLimitExceeded, "")
	expectError(t, errorOf(tact.LogprobConfidence([][]float64{{-1}}, tact.MeasureTopMean)), tact.ErrInvalidArgument, "")
	expectError(t, errorOf(tact.TopLogprobConfidence([][][]float64{{{-1}}}, tact.MeasureMin)), tact.ErrInvalidArgument, "")
}

func TestASampleWithNoConfidenceIsNotConfident(t *testing.T) {
	rows := []tact.Sample{
		{Answer: "a", Confidence: tact.Float(-0.1)}, {Answer: "b", Confidence: tact.Float(-2)}, {Answer: "c"}, {},
	}
	expect(t, must(tact.Vote(tact.Columns(rows), tact.Options{Gamma: 1})), object{"answer": "a", "samples": 3})
	rows[2].Confidence = tact.Float(0)
	expect(t, must(tact.Vote(tact.Columns(rows), tact.Options{Gamma: 1})).Answer, "c")
}

func TestColumnsFillsGaps(t *testing.T) {
	s := tact.Columns([]tact.Sample{
		{Answer: "a", Named: map[string]float64{"y": 1, "x": 2}}, {Source: "big", Text: "t", Named: map[string]float64{"y": 3}},
	})
	expect(t, fmt.Sprintf("%q %v %v %q %q", s.Answers, s.Confidences, s.Named, s.Sources, s.Texts),
		`["a" ""] [] [{x [2 NaN]} {y [1 3]}] ["" "big"] ["" "t"]`)
}

func TestSpareCapacityIsNotWrittenTo(t *testing.T) {
	codes, values := []int32{1, 2, 99}, []float64{1, 2, 99, 99}
	must(tact.Vote(tact.Samples{
		AnswerCodes: codes[:2], GoldCodes: []int32{1},
		Confidences: values[:2], Named: []tact.Confidence{{Name: "x", Values: []float64{3, 4}}},
	}, tact.Options{}))
	expect(t, []any{codes[2], values[2]}, []int{99, 99})
}

func TestArraysBesidePointers(t *testing.T) {
	held := &struct {
		values [2]float64
		other  *float64
	}{[2]float64{1, 2}, tact.Float(0)}
	expect(t, must(tact.Scores(held.values[:])), []int{-1, 1})
}

func TestTally(t *testing.T) {
	samples := tact.Samples{Answers: []string{"b", "", "a"}, Confidences: []float64{1, 2, 3}}
	tally := must(tact.Tally(background, samples, tact.Options{}))
	expect(t, tally.SampleWeights, []int{1, 0, 1})
	tally = must(tact.Tally(background, samples, tact.Options{Gamma: 1}))
	expect(t, tally.Standings, []object{{"Answer": "a", "AnswerRow": 2, "Votes": 1}, {"Answer": "b", "Question": 0}})
	expect(t, tally.SampleAnswers, []int{1, -1, 0})
	expect(t, tally.Standings[0].Score/tally.Standings[1].Score, math.Exp(2))
}

func TestDecisionsSurviveJSON(t *testing.T) {
	for _, samples := range []tact.Samples{{}, {Answers: []string{"a"}, Gold: []string{"b"}}} {
		decision := must(tact.Vote(samples, tact.Options{}))
		var read tact.Decision
		check(json.Unmarshal(must(json.Marshal(decision)), &read))
		expect(t, fmt.Sprint(read), fmt.Sprint(decision))
	}
}

func TestModelAbstainsAndNoticesAnotherScale(t *testing.T) {
	model := must(tact.Fit(background, simulated(300), tact.Options{Rule: tact.RuleValues}))
	split := tact.Samples{Answers: []string{"a", "b", "c"}}
	expect(t, must(tact.Vote(split, tact.Options{Model: model, MinProbability: 0.99})), object{"answer": "", "status": "abstained"})
	split.Confidences = []float64{700, 800, 900}
	expect(t, must(tact.Vote(split, tact.Options{Model: model})).Status, "off_scale")
}

func TestThreadsChangeNothing(t *testing.T) {
	samples := simulated(10000)
	vote := func(threads int) string {
		return fmt.Sprint(must(tact.VoteAll(background, samples, tact.Options{Gamma: 1, Threads: threads})).All())
	}
	if vote(1) != vote(4) {
		t.Error("the decisions differ")
	}
}

func TestProgressAndCancellation(t *testing.T) {
	samples := simulated(10000)
	var reports [][2]int
	must(tact.VoteAll(background, samples, tact.Options{Progress: func(done, total int) {
		reports = append(reports, [2]int{done, total})
	}}))
	if last := reports[len(reports)-1]; len(reports) < 3 || last[0] != last[1] {
		t.Errorf("the reports were %v", reports)
	}

	ctx, cancel := context.WithCancel(background)
	defer cancel()
	calls := 0
	options := tact.Options{Progress: func(int, int) { calls++; cancel() }}
	expectError(t, errorOf(tact.Fit(ctx, samples, options)), context.Canceled, "")
	expectError(t, errorOf(tact.Compare(ctx, samples, options)), context.Canceled, "")
	expect(t, calls, 1)
}

func TestAPanicInProgressReachesTheCaller(t *testing.T) {
	defer func() { expect(t, recover(), "mine") }()
	must(tact.VoteAll(background, simulated(10000), tact.Options{Threads: 2, Progress: func(int, int) { panic("mine") }}))
}

func TestLogprobsOfSeveralSamples(t *testing.T) {
	expect(t, fmt.Sprint(must(tact.LogprobConfidence([][]float64{{-1, -2}, nil, {-4}}, ""))), "[-1.5 NaN -4]")
	expect(t, fmt.Sprint(must(tact.TopLogprobConfidence([][][]float64{{{-1, -3}, nil, {-4}}, nil, {{-5}}}, ""))), "[3 NaN 5]")
}

func TestSimulate(t *testing.T) {
	usual := must(tact.Simulate(tact.Simulation{}))
	expect(t, []int{usual.Len(), len(usual.Offsets), len(usual.GoldCodes), len(usual.Groups), len(usual.Copies)}, []int{3000, 201, 200, 0, 0})
	expect(t, len(must(tact.Simulate(tact.Simulation{Cell: "groups"})).Groups), 200)
	expect(t, len(must(tact.Simulate(tact.Simulation{Cell: "echo"})).Copies), 3000)

	somersD := func(kappa *float64) tact.Number {
		return must(must(tact.Fit(background, must(tact.Simulate(tact.Simulation{Kappa: kappa})), tact.Options{})).Findings()).SomersD
	}
	if none, usual := somersD(tact.Float(0)), somersD(nil); none > 0.15 || usual < 0.3 {
		t.Errorf("D is %v with a kappa of 0, and %v by default", none, usual)
	}
}
