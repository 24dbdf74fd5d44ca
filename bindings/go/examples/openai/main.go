// Command openai asks an OpenAI-compatible server one question until the answer is settled.
//
//	go run . -url URL -llm NAME [-model model.json] "What is 17 times 23?"
//
// URL is the part before /chat/completions. If OPENAI_API_KEY is set, it is sent there.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	tact "example.org/tact/bindings/go"
)

const instruction = `Think step by step, and put the final answer in \boxed{}.`

type endpoint struct{ url, llm, key string }

type choice struct {
	Message      struct{ Content string }
	FinishReason string `json:"finish_reason"`
	Logprobs     struct{ Content []struct{ Logprob float64 } }
}

func (e endpoint) complete(ctx context.Context, question string) (choice, error) {
	body, err := json.Marshal(map[string]any{
		"model":       e.llm,
		"messages":    []map[string]string{{"role": "user", "content": question + "\n\n" + instruction}},
		"temperature": 1,
		"logprobs":    true,
	})
	if err != nil {
		return choice{}, err
	}
	url := strings.TrimSuffix(e.url, "/") + "/chat/completions"
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return choice{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	if e.key != "" {
		request.Header.Set("Authorization", "Bearer "+e.key)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return choice{}, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return choice{}, fmt.Errorf("the server said %s", response.Status)
	}
	var completion struct{ Choices []choice }
	if err := json.NewDecoder(response.Body).Decode(&completion); err != nil {
		return choice{}, err
	}
	if len(completion.Choices) == 0 {
		return choice{}, errors.New("the server sent no choices")
	}
	return completion.Choices[0], nil
}

// sample takes the mean log-probability as the confidence, as the tact command does.
func (c choice) sample() (tact.Sample, error) {
	if c.FinishReason == "length" {
		return tact.Sample{}, errors.New("the response was cut off")
	}
	sample, err := tact.Extract(c.Message.Content)
	if err != nil {
		return tact.Sample{}, err
	}
	var logprobs []float64
	for _, token := range c.Logprobs.Content {
		logprobs = append(logprobs, token.Logprob)
	}
	confidences, err := tact.LogprobConfidence([][]float64{logprobs}, tact.MeasureMean)
	if err != nil {
		return tact.Sample{}, err
	}
	sample.Confidence = &confidences[0] // NaN, which is missing, if the server sent none
	return sample, nil
}

func run(arguments []string, out io.Writer) (err error) {
	server := endpoint{key: os.Getenv("OPENAI_API_KEY")}
	var sampler tact.Sampler
	flags := flag.NewFlagSet("openai", flag.ContinueOnError)
	flags.StringVar(&server.url, "url", "", "the server's base URL, which usually ends in /v1")
	flags.StringVar(&server.llm, "llm", "", "the language model to ask")
	flags.IntVar(&sampler.Options.Budget, "budget", 16, "the most calls to make")
	model := flags.String("model", "", "a model from tact fit; without one, the majority wins")
	timeout := flags.Duration("timeout", time.Minute, "how long to wait")
	if err := flags.Parse(arguments); err != nil {
		return err
	}
	if server.url == "" || server.llm == "" || flags.NArg() != 1 {
		return errors.New("usage: openai -url URL -llm NAME QUESTION")
	}
	if *model != "" {
		if sampler.Options.Model, err = tact.LoadModel(*model); err != nil {
			return err
		}
	}

	ctx, cancel := context.WithTimeout(context.Background(), *timeout)
	defer cancel()
	outcome, err := sampler.Decide(ctx, func(ctx context.Context, _ int) (tact.Sample, error) {
		reply, err := server.complete(ctx, flags.Arg(0))
		if err != nil {
			return tact.Sample{}, err
		}
		return reply.sample()
	})
	if err != nil {
		return err
	}
	return json.NewEncoder(out).Encode(outcome.Decision)
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
