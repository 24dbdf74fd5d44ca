// Command vote decides one question. It is the first example of docs/go.md.
package main

import (
	"fmt"
	"log"

	tact "example.org/tact/bindings/go"
)

func main() {
	decision, err := tact.Vote(tact.Samples{
		Answers:     []string{"3/4", "0.75", "1", "1", "1"},
		Confidences: []float64{0.9, 0.8, 0.3, 0.4, 0.2},
	}, tact.Options{Gamma: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(decision.Answer, decision.Votes) // 3/4 2
}
