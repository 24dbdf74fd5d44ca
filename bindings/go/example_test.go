package tact_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"time"

	tact "example.org/tact/bindings/go"
)

func ExampleScores() {
	scores, err := tact.Scores([]float64{0.2, 0.7, 0.7, 0.9})
	fmt.Printf("%.3f %v\n", scores, err)
	// Output: [-1.414 0.000 0.000 1.414] <nil>
}

func ExampleVote() {
	decision, err := tact.Vote(tact.Samples{Answers: []string{"3/4", "1", `\frac{3}{4}`}}, tact.Options{})
	fmt.Println(decision.Answer, decision.Votes, decision.Status, err)
	// Output: 3/4 2 decided <nil>
}

func ExampleVote_errors() {
	_, err := tact.Vote(tact.Samples{Answers: []string{"a", "b"}, Confidences: []float64{1}}, tact.Options{})
	fmt.Println(errors.Is(err, tact.ErrInvalidArgument), err)
	// Output: true tact: confidence has length 1, and should have length 2
}

func ExampleVoteAll() {
	ctx := context.Background()
	decisions, err := tact.VoteAll(ctx, tact.Samples{
		Questions: []string{"capital", "sum", "capital", "sum"},
		Answers:   []string{"Paris", "12", "paris", "twelve"},
	}, tact.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, decision := range decisions.All() {
		fmt.Println(decision.Question, decision.Answer, decision.Votes)
	}
	// Output:
	// capital Paris 2
	// sum 12 2
}

func ExampleTally() {
	tally, err := tact.Tally(context.Background(), tact.Samples{Answers: []string{"1/2", "3", "0.5"}}, tact.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, standing := range tally.Standings {
		fmt.Println(standing.Answer, standing.Votes)
	}
	// Output:
	// 0.5 2
	// 3 1
}

func ExampleStop() {
	_, more, err := tact.Stop(tact.Samples{Answers: []string{"12", "12"}}, tact.Options{Budget: 40})
	fmt.Println(more, err)
	// Output: 2 <nil>
}

func ExampleFit() {
	ctx := context.Background()
	samples, _ := tact.Simulate(tact.Simulation{Kappa: tact.Float(-0.6)}) // confidence is backwards
	model, err := tact.Fit(ctx, samples, tact.Options{})
	if err != nil {
		log.Fatal(err)
	}
	saved, _ := json.Marshal(model) // or model.Save(path)

	loaded, err := tact.ParseModel(saved) // or tact.LoadModel(path)
	if err != nil {
		log.Fatal(err)
	}
	question := tact.Samples{Answers: []string{"a", "b"}, Confidences: []float64{0.9, 0.2}}
	decision, err := tact.Vote(question, tact.Options{Model: loaded})
	fmt.Println(decision.Answer, err)
	// Output: b <nil>
}

func ExampleCompare() {
	samples, _ := tact.Simulate(tact.Simulation{})
	comparison, err := tact.Compare(context.Background(), samples, tact.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, result := range comparison.Rules { // or print the comparison, for its report
		if result.Rule == "auto" {
			fmt.Println("better than majority:", result.ConfLow > 0)
		}
	}
	// Output: better than majority: true
}

func ExampleSampler() {
	sampler := tact.Sampler{Options: tact.Options{Budget: 40}}
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()

	outcome, err := sampler.Decide(ctx, func(ctx context.Context, index int) (tact.Sample, error) {
		response := `So the total is \boxed{12}. Confidence: 90%` // ask your language model here
		return tact.Extract(response)
	})
	fmt.Println(outcome.Decision.Answer, len(outcome.Samples), err)
	// Output: 12 4 <nil>
}

func ExampleOnline() {
	ctx := context.Background()
	samples, _ := tact.Simulate(tact.Simulation{Questions: 300})
	var online tact.Online // or tact.StartOnline(options), or tact.LoadOnline(path)
	online, decisions, err := online.Update(ctx, samples, tact.Options{})
	fmt.Println(decisions.Len(), err)
	model, err := online.Model()
	fmt.Println(model.IsZero(), err)
	// Output:
	// 300 <nil>
	// false <nil>
}

func ExampleExtract() {
	sample, err := tact.Extract(`So the area is \boxed{3/4}. Confidence: 85%`)
	fmt.Println(sample.Answer, *sample.Confidence, err)
	// Output: 3/4 0.85 <nil>
}

func ExampleAnswerKeys() {
	keys, err := tact.AnswerKeys([]string{"3/4", "0.75", "0.7"}, tact.MatchMerge)
	fmt.Println(keys[0] == keys[1], keys[0] == keys[2], err)
	// Output: true false <nil>
}

func ExampleLogprobConfidence() {
	fmt.Println(tact.LogprobConfidence([][]float64{{-0.5, -1.5}, {-0.25}}, tact.MeasureMean))
	// Output: [-1 -0.25] <nil>
}
