package tact

import (
	"context"
	"encoding/json"

	"example.org/tact/bindings/go/internal/native"
)

// A Comparison is the held-out evidence on every rule. Accuracies are fractions. It marshals to the
// JSON that it was made from, whatever is done to its fields.
type Comparison struct {
	Verdict   string       `json:"verdict"`
	Questions int          `json:"questions"` // those with labels
	Folds     int          `json:"folds"`
	Samples   Number       `json:"samples"` // a question, on average
	Rules     []RuleResult `json:"rules"`

	OneSample Number       `json:"one_sample"` // the accuracy of one sample
	Ceiling   Number       `json:"ceiling"`    // how often any sample is right
	Curve     []CurvePoint `json:"curve"`

	Probability *ProbabilityResult `json:"probability"` // nil with too few labels
	Stopping    []StoppingResult   `json:"stopping"`

	document string
}

// A RuleResult has a rule's gain over majority, with its paired 95% interval and McNemar p-value.
type RuleResult struct {
	Rule     string `json:"rule"`
	Accuracy Number `json:"accuracy"`
	Gain     Number `json:"gain"`
	ConfLow  Number `json:"conf_low"`
	ConfHigh Number `json:"conf_high"`
	PValue   Number `json:"p_value"`
}

// A CurvePoint has the accuracies with this many samples, over the questions that have as many.
type CurvePoint struct {
	Samples   int    `json:"samples"`
	Questions int    `json:"questions"`
	Pass      Number `json:"pass"` // any of them is right
	Majority  Number `json:"majority"`
	Auto      Number `json:"auto"`
}

// A ProbabilityResult says how good the probabilities of decisions are.
type ProbabilityResult struct {
	Brier            Number `json:"brier"`
	BrierShare       Number `json:"brier_share"` // that of a calibrated vote share
	CalibrationError Number `json:"calibration_error"`
	Bins             []struct {
		Probability Number `json:"probability"`
		Accuracy    Number `json:"accuracy"`
		Questions   int    `json:"questions"`
	} `json:"bins"`
	Coverage []struct {
		Coverage       Number `json:"coverage"`
		MinProbability Number `json:"min_probability"`
		Accuracy       Number `json:"accuracy"`
	} `json:"coverage"`
}

// A StoppingResult has the mean samples and the accuracy of one way to stop.
type StoppingResult struct {
	Rule      string `json:"rule"`      // "full", "tact", "adaptive-consistency" or "esc"
	Tolerance Number `json:"tolerance"` // NaN but for "tact"
	Samples   Number `json:"samples"`
	Accuracy  Number `json:"accuracy"`
}

// Compare cross-validates every rule on labelled samples.
func Compare(ctx context.Context, samples Samples, options Options) (Comparison, error) {
	out, err := requestFor(&samples, &options).send(ctx, native.CALL_COMPARE)
	if err != nil {
		return Comparison{}, err
	}
	return decodeComparison(next[byte](&out))
}

func decodeComparison(data []byte) (Comparison, error) {
	type plain Comparison // has no methods
	comparison := Comparison{document: string(data)}
	err := decode(data, (*plain)(&comparison))
	return comparison, err
}

// Report gives the comparison as tables and a verdict, for people to read.
func (c Comparison) Report() (string, error) { return report(c.document) }

// String returns the report.
func (c Comparison) String() string { return textOrError(c.Report()) }

// MarshalJSON returns the saved form, or null for the zero Comparison.
func (c Comparison) MarshalJSON() ([]byte, error) {
	if c.document == "" {
		return json.Marshal(nil)
	}
	return []byte(c.document), nil
}

// UnmarshalJSON is [ParseComparison]. Null, or a failure, leaves c as it was.
func (c *Comparison) UnmarshalJSON(data []byte) error { return unmarshal(c, data, ParseComparison) }

// ParseComparison checks and reads a comparison's JSON.
func ParseComparison(data []byte) (Comparison, error) {
	if _, err := report(string(data)); err != nil { // the core checks the format and version
		return Comparison{}, err
	}
	comparison, err := decodeComparison(withoutMark(data))
	if comparison.Verdict == "" { // a model has a report too
		return Comparison{}, &failure{ErrInvalidModel, "this is not a comparison"}
	}
	return comparison, err
}

// LoadComparison reads a comparison that any of tact's languages saved.
func LoadComparison(path string) (Comparison, error) { return load(path, ParseComparison) }

// Save writes the comparison's JSON to a file. A failure leaves any earlier file as it was.
func (c Comparison) Save(path string) error {
	if c.document == "" {
		return &failure{ErrInvalidModel, "there is no comparison: make or load one"}
	}
	return save(path, []byte(c.document))
}
