package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	tact "example.org/tact/bindings/go"
)

func completion(text, finish string, logprob float64) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"choices": [{"message": {"role": "assistant", "content": %q}, "finish_reason": %q,
			"logprobs": {"content": [{"token": "x", "logprob": %v}]}}]}`, text, finish, logprob)
	}
}

func overloaded(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) }

func hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

// replay runs the command against a server that gives these replies in turn, repeating the last.
func replay(t *testing.T, flags []string, replies ...http.HandlerFunc) (d tact.Decision, calls int, err error) {
	t.Setenv("OPENAI_API_KEY", "test-key")
	var count atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if r.URL.Path != "/v1/chat/completions" || r.Header.Get("Authorization") != "Bearer test-key" ||
			!bytes.Contains(body, []byte("What is 3 over 4?")) {
			t.Errorf("unexpected request to %s: %s", r.URL, body)
		}
		turn := int(count.Add(1)) - 1
		if turn >= len(replies) {
			turn = len(replies) - 1
		}
		replies[turn](w, r)
	}))
	defer server.Close() // hangs if a request was not cancelled

	var out bytes.Buffer
	if err = run(append(flags, "-url", server.URL+"/v1", "-llm", "test", "What is 3 over 4?"), &out); err == nil {
		err = json.Unmarshal(out.Bytes(), &d)
	}
	return d, int(count.Load()), err
}

func TestStopsEarlyDespiteFailures(t *testing.T) {
	d, calls, err := replay(t, nil, overloaded, completion(`So \boxed{7}`, "length", -1),
		completion(`So \boxed{0.75}.`, "stop", -1), completion(`So \boxed{3/4}.`, "stop", -1))
	if err != nil || d.Answer != "3/4" || d.Votes != 4 || d.Samples != 4 || calls != 6 {
		t.Errorf("got %+v after %d calls: %v", d, calls, err)
	}
}

func TestVotesByAModel(t *testing.T) {
	samples, _ := tact.Simulate(tact.Simulation{})
	model, err := tact.Fit(context.Background(), samples, tact.Options{})
	path := filepath.Join(t.TempDir(), "model.json")
	if err != nil || model.Save(path) != nil {
		t.Fatal("no model", err)
	}
	d, _, err := replay(t, []string{"-model", path}, completion(`\boxed{3/4}`, "stop", -0.2))
	if err != nil || d.Answer != "3/4" || !(d.Probability > 0) {
		t.Errorf("got %+v: %v", d, err)
	}
}

func TestConfidenceIsTheMeanLogProbability(t *testing.T) {
	for logprobs, want := range map[string]string{
		`{"content": [{"logprob": -1}, {"logprob": -0.5}]}`: "-0.75",
		`null`: "NaN",
	} {
		var reply choice
		body := `{"message": {"content": "Answer: 4. Confidence: 90%"}, "logprobs": ` + logprobs + `}`
		if err := json.Unmarshal([]byte(body), &reply); err != nil {
			t.Fatal(err)
		}
		sample, err := reply.sample()
		if err != nil || sample.Answer != "4" || fmt.Sprint(*sample.Confidence) != want {
			t.Errorf("got %+v, want a confidence of %s: %v", sample, want, err)
		}
	}
}

func TestReportsAServerThatAlwaysFails(t *testing.T) {
	_, calls, err := replay(t, []string{"-budget", "5"}, overloaded)
	if err == nil || !strings.Contains(err.Error(), "429") || calls != 5 {
		t.Errorf("after %d calls: %v", calls, err)
	}
}

func TestCancelsRequestsAtTheDeadline(t *testing.T) {
	if _, _, err := replay(t, []string{"-timeout", "200ms"}, hang); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}

func TestNeedsAURL(t *testing.T) {
	if err := run([]string{"-llm", "test", "Why?"}, io.Discard); err == nil || !strings.Contains(err.Error(), "usage") {
		t.Error(err)
	}
}
