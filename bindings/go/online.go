package tact

import (
	"context"

	"example.org/tact/bindings/go/internal/native"
)

// Online is a fit that learns as questions arrive. It votes by majority for 200 questions, then
// refits every 50 from a trailing window. It is an immutable value: Update returns the next one.
// Its JSON holds no answer or response text. The zero Online is a new fit with default options.
type Online struct {
	state []byte // the core's private form
}

// StartOnline starts a fit, which keeps the options' Rule, Window, Matching, TrustMajority, Budget
// and Tolerance.
func StartOnline(options Options) (Online, error) {
	r := newRequest()
	r.options(&options)
	out, err := r.send(context.Background(), native.CALL_ONLINE_START)
	if err != nil {
		return Online{}, err
	}
	return Online{next[byte](&out)}, nil
}

// ParseOnline resumes a fit from its JSON.
func ParseOnline(data []byte) (Online, error) {
	state, err := convert(native.CALL_ONLINE_LOAD, data)
	return Online{state}, err
}

// LoadOnline resumes a fit that any of tact's languages saved.
func LoadOnline(path string) (Online, error) { return load(path, ParseOnline) }

// Update takes the questions in order: it decides each by the current model, and only then learns
// from it and from its label, if it has one. Where labels come late, vote with [Online.Model], and
// call this when they arrive.
//
// On failure it returns o itself, so assigning the result to o loses nothing.
func (o Online) Update(ctx context.Context, samples Samples, options Options) (Online, Decisions, error) {
	started, err := o.started()
	if err != nil {
		return o, Decisions{}, err
	}
	r := requestFor(&samples, &options)
	r.Document = started.state
	out, err := r.send(ctx, native.CALL_ONLINE_UPDATE)
	if err != nil {
		return o, Decisions{}, err
	}
	updated := Online{next[byte](&out)}
	return updated, out.decisions(&samples), nil
}

// Model returns the current model.
func (o Online) Model() (Model, error) {
	data, err := o.write(native.CALL_ONLINE_MODEL)
	if err != nil {
		return Model{}, err
	}
	return ParseModel(data)
}

// Save writes the fit's JSON to a file. A failure leaves any earlier file as it was.
func (o Online) Save(path string) error {
	data, err := o.MarshalJSON()
	if err != nil {
		return err
	}
	return save(path, data)
}

// MarshalJSON returns the saved form.
func (o Online) MarshalJSON() ([]byte, error) { return o.write(native.CALL_ONLINE_SAVE) }

// UnmarshalJSON is [ParseOnline]. Null, or a failure, leaves o as it was.
func (o *Online) UnmarshalJSON(data []byte) error { return unmarshal(o, data, ParseOnline) }

func (o Online) started() (Online, error) {
	if o.state == nil {
		return StartOnline(Options{})
	}
	return o, nil
}

func (o Online) write(call native.Call) ([]byte, error) {
	started, err := o.started()
	if err != nil {
		return nil, err
	}
	return convert(call, started.state)
}
