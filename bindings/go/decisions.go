package tact

import (
	"encoding/json"
	"math"
	"strconv"
)

// A Decision is the outcome of the vote on one question.
type Decision struct {
	Question string `json:"question,omitempty"` // its name, if the samples name their questions

	// Answer is the winner in its commonest spelling, or the digits of its code. It is empty if
	// there is none, or on abstaining.
	Answer string `json:"answer"`
	// AnswerRow is a row of the samples that has that spelling, or -1.
	AnswerRow int `json:"answer_row"`

	// Probability is the chance that the answer is right. It is NaN unless the model was fitted
	// with enough labels; Options.MinProbability is the safe way to put a floor on it.
	Probability float64 `json:"probability"`
	// Share is the winner's part of the total weight, or NaN if there is no winner.
	Share float64 `json:"share"`

	Votes   int    `json:"votes"`   // samples that gave the winner
	Samples int    `json:"samples"` // samples that gave any answer; after a replay, the rows used
	Tied    bool   `json:"tied"`    // the lead was shared, and a hash of the answers picked the winner
	Status  Status `json:"status"`
	Correct Mark   `json:"correct,omitempty"` // Unknown unless the samples have labels
}

// Status says how a vote ended.
type Status string

// The ways in which a vote ends.
const (
	Decided   Status = "decided"
	NoAnswer  Status = "no_answer" // no sample has an answer
	Abstained Status = "abstained" // the probability is below Options.MinProbability
	OffScale  Status = "off_scale" // decided, but without confidences unlike any that the model saw
)

// In the order of enum tact_decision_status.
var statuses = [...]Status{Decided, NoAnswer, Abstained, OffScale}

type plainDecision Decision // has no methods

type decisionJSON struct {
	*plainDecision
	Probability Number `json:"probability"`
	Share       Number `json:"share"`
}

// MarshalJSON writes NaN as null, where encoding/json would fail.
func (d Decision) MarshalJSON() ([]byte, error) {
	return json.Marshal(decisionJSON{(*plainDecision)(&d), Number(d.Probability), Number(d.Share)})
}

// UnmarshalJSON reads null as NaN.
func (d *Decision) UnmarshalJSON(data []byte) error {
	read := decisionJSON{(*plainDecision)(d), Number(math.NaN()), Number(math.NaN())}
	err := json.Unmarshal(data, &read)
	d.Probability, d.Share = float64(read.Probability), float64(read.Share)
	return err
}

// MarshalJSON writes true, false or null.
func (m Mark) MarshalJSON() ([]byte, error) {
	if m == Unknown {
		return json.Marshal(nil)
	}
	return json.Marshal(m == Right)
}

// UnmarshalJSON reads true, false or null.
func (m *Mark) UnmarshalJSON(data []byte) error {
	var right *bool
	if err := json.Unmarshal(data, &right); err != nil {
		return err
	}
	switch {
	case right == nil:
		*m = Unknown
	case *right:
		*m = Right
	default:
		*m = Wrong
	}
	return nil
}

// Decisions holds one [Decision] a question, in the order in which the questions first appear. It
// stores them as columns, which are cheaper to make than a slice of structs.
type Decisions struct {
	questions, answers    []string // nil if the samples had no such text
	row                   []int64
	code                  []int32
	probability, share    []float64
	votes, samples        []int32
	tied, status, correct []int8
}

// Len returns the number of questions.
func (d Decisions) Len() int { return len(d.row) }

// At returns the decision on question i.
func (d Decisions) At(i int) Decision {
	decision := Decision{
		AnswerRow:   int(d.row[i]),
		Probability: d.probability[i],
		Share:       d.share[i],
		Votes:       int(d.votes[i]),
		Samples:     int(d.samples[i]),
		Tied:        d.tied[i] != 0,
		Status:      statuses[d.status[i]],
		Correct:     Mark(d.correct[i]) + Wrong,
	}
	if d.questions != nil {
		decision.Question = d.questions[i]
	}
	if d.answers != nil {
		decision.Answer = d.answers[i]
	} else if decision.AnswerRow >= 0 {
		decision.Answer = strconv.Itoa(int(d.code[i]))
	}
	return decision
}

// All returns every decision.
func (d Decisions) All() []Decision {
	all := make([]Decision, d.Len())
	for i := range all {
		all[i] = d.At(i)
	}
	return all
}

// MarshalJSON writes an array of decisions.
func (d Decisions) MarshalJSON() ([]byte, error) { return json.Marshal(d.All()) }

// The number of arrays in tact_decisions.
const decisionArrays = 10

// decision reads the decision on samples that are one question.
func (r *reply) decision(s *Samples) Decision {
	row := int(only[int64](*r, 1))
	return Decision{
		Answer:      s.answerAt(row),
		AnswerRow:   row,
		Probability: only[float64](*r, 3),
		Share:       only[float64](*r, 4),
		Votes:       int(only[int32](*r, 5)),
		Samples:     int(only[int32](*r, 6)),
		Tied:        only[int8](*r, 7) != 0,
		Status:      statuses[only[int8](*r, 8)],
		Correct:     Mark(only[int8](*r, 9)) + Wrong,
	}
}

// decisions takes its text from the samples now, as the caller may go on to change them.
func (r *reply) decisions(s *Samples) Decisions {
	var d Decisions
	firstRow := next[int64](r)
	d.row, d.code = next[int64](r), next[int32](r)
	d.probability, d.share = next[float64](r), next[float64](r)
	d.votes, d.samples = next[int32](r), next[int32](r)
	d.tied, d.status, d.correct = next[int8](r), next[int8](r), next[int8](r)
	if s.isTable() {
		d.questions = pick(s.Questions, firstRow)
	} else {
		d.questions = append(d.questions, s.Questions...)
	}
	if len(s.Answers) > 0 {
		d.answers = pick(s.Answers, d.row)
	}
	return d
}

func (s *Samples) answerAt(row int) string {
	switch {
	case row < 0:
		return ""
	case len(s.Answers) > 0:
		return s.Answers[row]
	default:
		return strconv.Itoa(int(s.AnswerCodes[row]))
	}
}

func pick(column []string, rows []int64) []string {
	picked := make([]string, len(rows))
	for i, row := range rows {
		if row >= 0 {
			picked[i] = column[row]
		}
	}
	return picked
}
