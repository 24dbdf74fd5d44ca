package tact

import "example.org/tact/bindings/go/internal/native"

// Options are the settings of a call, which ignores those that are not its own. The zero value of
// each field is its default.
type Options struct {
	// Voting is by Model or by Gamma; with neither, by majority.
	Model          Model
	Gamma          float64 // a sample weighs exp(Gamma × its rank score); within -10 to 10
	MinProbability float64 // abstain below it; needs a model that gives probabilities

	// Budget is the most samples to ask for. Stopping needs it; a fit's default is the most it sees.
	Budget int
	// Tolerance is the accuracy that stopping may lose. With nil it is the model's, and 0.005 in a
	// fit. Float(0) allows no loss.
	Tolerance *float64

	Rule          Rule  // to fit; RuleAuto by default
	TrustMajority bool  // the majority is known to be right more often than not
	Window        int   // the questions that an online fit remembers; 500 by default
	MaxSamples    int   // a comparison draws at most this many samples a question; all by default
	Seed          int64 // of a comparison's folds and draws

	Matching Matching // as the model was fitted by default, or else MatchMerge
	Threads  int      // the most that a large batch may use; 1 by default

	// Progress is told how far a call has come, on the calling goroutine.
	Progress func(done, total int)
}

// A Rule is a way to weigh samples.
type Rule string

// The rules that can be fitted.
const (
	RuleAuto       Rule = "auto"       // the best use of whatever labels there are
	RuleMajority   Rule = "majority"   // one vote each
	RuleTACT       Rule = "tact"       // TACT as published; with no labels at all, RuleUnlabelled
	RuleTACTLF     Rule = "tact-lf"    // the published estimator that uses no labels
	RuleTACTSemi   Rule = "tact-semi"  // the published estimator that takes only its sign from labels
	RuleRanks      Rule = "ranks"      // votes and rank scores, weighed by a conditional logit
	RuleValues     Rule = "values"     // votes and the confidences themselves, weighed likewise
	RuleUnlabelled Rule = "unlabelled" // what RuleAuto does when there are no labels
)

// Matching says when two answers count as one.
type Matching string

// The ways to match answers.
const (
	MatchMerge   Matching = "merge"   // when a person would say so: 3/4, 0.75 and \frac{3}{4}
	MatchOrdered Matching = "ordered" // the same, but every list keeps its order
	MatchExact   Matching = "exact"   // byte for byte; a blank answer is still missing
)

func (r *request) matching(matching Matching) {
	switch matching {
	case "":
	case MatchMerge:
		r.integer(native.FIELD_MATCHING, int64(native.TACT_MATCH_MERGE))
	case MatchOrdered:
		r.integer(native.FIELD_MATCHING, int64(native.TACT_MATCH_ORDERED))
	case MatchExact:
		r.integer(native.FIELD_MATCHING, int64(native.TACT_MATCH_EXACT))
	default:
		r.refuse("matching must be merge, ordered or exact, not %q", matching)
	}
}

func (r *request) options(o *Options) {
	r.Document = o.Model.loaded
	r.progress = o.Progress
	r.name(string(o.Rule))
	r.matching(o.Matching)
	r.number(native.FIELD_GAMMA, o.Gamma)
	r.number(native.FIELD_MIN_PROBABILITY, o.MinProbability)
	r.optional(native.FIELD_TOLERANCE, o.Tolerance)
	r.integer(native.FIELD_BUDGET, int64(o.Budget))
	r.integer(native.FIELD_WINDOW, int64(o.Window))
	r.integer(native.FIELD_MAX_SAMPLES, int64(o.MaxSamples))
	r.integer(native.FIELD_SEED, o.Seed)
	r.integer(native.FIELD_THREADS, int64(o.Threads))
	if o.TrustMajority {
		r.integer(native.FIELD_TRUST_MAJORITY, 1)
	}
}

// requestFor starts the request of a call that reads samples.
func requestFor(samples *Samples, options *Options) *request {
	r := newRequest()
	r.samples(samples)
	r.options(options)
	return r
}
