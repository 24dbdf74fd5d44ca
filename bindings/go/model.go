package tact

import (
	"context"
	"encoding/json"

	"example.org/tact/bindings/go/internal/native"
)

// A Model says how far confidence can be trusted. It is an immutable value, cheap to copy, which
// marshals to the JSON that all of tact's languages share. The zero Model is no model.
type Model struct {
	document string
	loaded   []byte // the core's private form
}

var errNoModel error = &failure{ErrInvalidModel, "there is no model: fit or load one"}

// Fit measures how far confidence can be trusted, from whatever labels the samples have.
func Fit(ctx context.Context, samples Samples, options Options) (Model, error) {
	out, err := requestFor(&samples, &options).send(ctx, native.CALL_FIT)
	if err != nil {
		return Model{}, err
	}
	return ParseModel(next[byte](&out))
}

// ParseModel checks and loads a model's JSON.
func ParseModel(data []byte) (Model, error) {
	loaded, err := convert(native.CALL_MODEL_LOAD, data)
	if err != nil {
		return Model{}, err
	}
	return Model{string(withoutMark(data)), loaded}, nil
}

// LoadModel reads a model that any of tact's languages saved.
func LoadModel(path string) (Model, error) { return load(path, ParseModel) }

// Save writes the model's JSON to a file. A failure leaves any earlier file as it was.
func (m Model) Save(path string) error {
	if m.IsZero() {
		return errNoModel
	}
	return save(path, []byte(m.document))
}

// IsZero reports whether m is no model.
func (m Model) IsZero() bool { return m.loaded == nil }

// MarshalJSON returns the saved form, or null for no model.
func (m Model) MarshalJSON() ([]byte, error) {
	if m.IsZero() {
		return json.Marshal(nil)
	}
	return []byte(m.document), nil
}

// UnmarshalJSON is [ParseModel]. Null, or a failure, leaves m as it was.
func (m *Model) UnmarshalJSON(data []byte) error { return unmarshal(m, data, ParseModel) }

// Report says in words what the fit measured, what it chose and why.
func (m Model) Report() (string, error) {
	if m.IsZero() {
		return "", errNoModel
	}
	return report(m.document)
}

// String returns the report.
func (m Model) String() string { return textOrError(m.Report()) }

// Findings returns what the fit measured and chose, for programs.
func (m Model) Findings() (findings Findings, err error) {
	if m.IsZero() {
		return findings, errNoModel
	}
	err = decode([]byte(m.document), &findings)
	return findings, err
}

// Findings are the main keys of a model's JSON. docs/formats.md describes them all.
type Findings struct {
	Rule   Rule   `json:"rule"`
	Gamma  Number `json:"gamma"`
	Cause  string `json:"cause"`  // why, for programs: "signal", "dead_zone" and so on
	Reason string `json:"reason"` // why, in words
	Advice string `json:"advice"` // what would let the fit do better; may be empty

	SomersD     Number `json:"somers_d"` // 2 × AUC - 1, within questions
	StdError    Number `json:"std_error"`
	Informative int    `json:"informative"` // the questions that D was measured on
	Evidence    string `json:"evidence"`    // "labels", or "agreement" if the leading answer stood in

	RightByMajority Number `json:"right_by_majority"` // labelled questions, in sample
	RightByRule     Number `json:"right_by_rule"`

	Questions   int      `json:"questions"`
	Labelled    int      `json:"labelled"`
	Samples     int      `json:"samples"`
	Matching    Matching `json:"matching"`
	Confidences []Scale  `json:"confidences"`
	Terms       []Term   `json:"terms"`
	Groups      []Group  `json:"groups"`

	GroupColumn  string       `json:"group_column,omitempty"` // empty if there was none
	SourceColumn string       `json:"source_column,omitempty"`
	CopyWeights  bool         `json:"copy_weights"` // a group of copies counts as one sample
	Probability  *Calibration `json:"probability"`  // nil unless the model gives probabilities
	Stopping     *Stopping    `json:"stopping"`     // nil unless stopping was tuned
}

// A Calibration says that probabilities hold for up to this many samples a question.
type Calibration struct {
	Samples int `json:"samples"`
}

// Stopping has the budget that stopping was tuned for, and the accuracy that it may lose.
type Stopping struct {
	Budget    int    `json:"budget"`
	Tolerance Number `json:"tolerance"`
}

// A Scale is a column of confidences that a model was fitted on, and the range that it saw.
type Scale struct {
	Name string `json:"name"`
	Min  Number `json:"min"`
	Max  Number `json:"max"`
}

// A Term is one weight of a model, with its 95% interval.
type Term struct {
	Term     string `json:"term"`
	Kind     string `json:"kind"` // "gamma", "votes", "ranks", "confidence" or "source"
	Estimate Number `json:"estimate"`
	StdError Number `json:"std_error"`
	ConfLow  Number `json:"conf_low"`
	ConfHigh Number `json:"conf_high"`
}

// A Group is what a fit found in one kind of question.
type Group struct {
	Name        string `json:"name"`
	Questions   int    `json:"questions"`
	Informative int    `json:"informative"`
	SomersD     Number `json:"somers_d"`
	StdError    Number `json:"std_error"`
	Gamma       Number `json:"gamma"`
	Trust       Number `json:"trust"` // multiplies the weight of the first confidence column
}
