// Matrix is Go's part in bench/matrix/run.py, which describes the exchange.
package main

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	tact "example.org/tact/bindings/go"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// read gives every column, with the answers both as text and as codes.
func read(path string) (table tact.Samples) {
	numbers := map[string]int32{}
	lines := strings.Split(strings.TrimSpace(string(must(os.ReadFile(path)))), "\n")
	for _, line := range lines[1:] {
		cells := strings.Split(line, ",")
		code, known := numbers[cells[1]]
		if !known {
			code = int32(len(numbers))
			numbers[cells[1]] = code
		}
		table.Questions = append(table.Questions, cells[0])
		table.Answers = append(table.Answers, cells[1])
		table.AnswerCodes = append(table.AnswerCodes, code)
		table.Confidences = append(table.Confidences, must(strconv.ParseFloat(cells[2], 64)))
		table.Gold = append(table.Gold, cells[3])
		table.Texts = append(table.Texts, cells[4:]...)
	}
	return table
}

func jobNamed(name string, table tact.Samples, model tact.Model) func() {
	ctx := context.Background()
	samples := tact.Samples{Questions: table.Questions, Answers: table.Answers, Confidences: table.Confidences}
	labelled, responses := samples, samples
	labelled.Gold, responses.Texts = table.Gold, table.Texts
	if name == "vote on codes" {
		samples.Answers, samples.AnswerCodes = nil, table.AnswerCodes
	}
	budget := tact.Options{Budget: 10000}
	verb, rule, _ := strings.Cut(name, " ")
	return map[string]func(){
		"scores":      func() { must(tact.Scores(table.Confidences)) },
		"vote":        func() { must(tact.VoteAll(ctx, samples, tact.Options{Gamma: 1})) },
		"probability": func() { must(tact.VoteAll(ctx, samples, tact.Options{Model: model})) },
		"stop": func() {
			decisions, _, err := tact.StopAll(ctx, samples, budget)
			must(decisions, err)
		},
		"replay":  func() { must(tact.Replay(ctx, samples, budget)) },
		"fit":     func() { must(tact.Fit(ctx, labelled, tact.Options{Rule: tact.Rule(rule)})) },
		"compare": func() { must(tact.Compare(ctx, labelled, tact.Options{})) },
		"online": func() {
			next, _, err := must(tact.StartOnline(tact.Options{})).Update(ctx, labelled, tact.Options{})
			must(next, err)
		},
		"answer":  func() { must(tact.AnswerKeys(table.Answers, tact.Options{}.Matching)) },
		"extract": func() { must(tact.ExtractAll(table.Texts)) },
		"copies":  func() { must(tact.Copies(ctx, responses, tact.Options{})) },
	}[verb]
}

func main() {
	var table tact.Samples
	loaded := ""
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		path, name, _ := strings.Cut(lines.Text(), "\t")
		if path != loaded {
			loaded, table = path, read(path)
		}
		job := jobNamed(name, table, must(tact.LoadModel(path+".json")))
		runtime.GC()
		least := time.Hour
		for begun := time.Now(); time.Since(begun) < time.Second/2; {
			start := time.Now()
			job()
			if spent := time.Since(start); spent < least {
				least = spent
			}
		}
		fmt.Println(least.Seconds())
	}
}
