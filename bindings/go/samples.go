package tact

import (
	"math"
	"sort"

	"example.org/tact/bindings/go/internal/native"
)

// Samples are a language model's replies, as columns. Only the answers are required, and an empty
// column is no column. A blank string, a negative code and NaN are missing values.
//
// There are three layouts:
//   - With neither Questions nor Offsets, all the rows are one question. Gold and Groups have one
//     entry.
//   - A table has Questions, which say where each row belongs, in any order. Gold and Groups have
//     one entry a row.
//   - A batch has Offsets, and is the fastest. Questions, Gold and Groups have one entry a question.
type Samples struct {
	Answers     []string
	Confidences []float64 // on any scale

	Questions []string
	Offsets   []int // question q has the rows from Offsets[q] up to Offsets[q+1]

	Gold    []string // the right answer, where it is known
	Correct []Mark   // in place of Gold: whether each sample is right
	Groups  []string // kinds of question in which confidence may behave differently
	Sources []string // the model or prompt that made each sample
	Texts   []string // the whole responses, to find samples that copy one another
	Copies  []string // in place of Texts: a name that copies share within a question

	// Named are further confidences, after Confidences. The first of all is the one that is ranked.
	// A model reads each of its columns by name, or else by position; one that is missing is neutral.
	Named []Confidence

	// In place of Answers and Gold: equal numbers are equal answers.
	AnswerCodes, GoldCodes []int32
}

// A Confidence is one of several columns of confidences.
type Confidence struct {
	Name   string
	Values []float64
}

// A Mark says whether an answer is right.
type Mark int8

// The zero Mark is Unknown.
const (
	Unknown Mark = iota
	Wrong
	Right
)

// Len returns the number of samples.
func (s Samples) Len() int { return s.rows() }

func (s *Samples) rows() int {
	if rows := len(s.Answers) + len(s.AnswerCodes); rows > 0 {
		return rows
	}
	return len(s.Texts)
}

func (s *Samples) isTable() bool { return len(s.Offsets) == 0 && len(s.Questions) > 0 }

func (s *Samples) hasLayout() bool { return len(s.Offsets) > 0 || len(s.Questions) > 0 }

func (r *request) samples(s *Samples) {
	if len(s.Offsets) > 0 {
		r.offsets(native.FIELD_OFFSETS, s.Offsets...)
	} else if !s.isTable() && s.rows() > 0 {
		r.offsets(native.FIELD_OFFSETS, 0, s.rows())
	}
	if len(s.Answers) > 0 && len(s.AnswerCodes) > 0 || len(s.Gold) > 0 && len(s.GoldCodes) > 0 {
		r.refuse("give a column as text or as codes, not both")
	}
	r.strings(native.FIELD_ANSWER, s.Answers)
	r.codes(native.FIELD_ANSWER, s.AnswerCodes)
	r.strings(native.FIELD_GOLD, s.Gold)
	r.codes(native.FIELD_GOLD, s.GoldCodes)
	r.strings(native.FIELD_QUESTION, s.Questions)
	r.strings(native.FIELD_GROUP, s.Groups)
	r.strings(native.FIELD_SOURCE, s.Sources)
	r.strings(native.FIELD_TEXT, s.Texts)
	r.strings(native.FIELD_COPY, s.Copies)
	r.marks(s.Correct)
	r.confidences("", s.Confidences)
	for _, column := range s.Named {
		r.confidences(column.Name, column.Values)
	}
}

// A Sample is one reply. What is left out is missing: the zero Sample has no answer, and a sample
// with no confidence is not taken to have a confidence of 0.
type Sample struct {
	Answer     string
	Confidence *float64           // see [Float]
	Named      map[string]float64 // further confidences, under the names in the model
	Source     string
	Text       string
}

// Float returns a pointer to x, for a field in which 0 is a value like any other.
func Float(x float64) *float64 { return &x }

// Columns turns the replies to one question into Samples. Named confidences are put in the order
// of their names.
func Columns(rows []Sample) Samples {
	var s Samples
	s.Answers = make([]string, len(rows))
	named := map[string][]float64{}
	for i, row := range rows {
		s.Answers[i] = row.Answer
		if row.Confidence != nil {
			s.Confidences = with(s.Confidences, len(rows), math.NaN(), i, *row.Confidence)
		}
		for name, value := range row.Named {
			named[name] = with(named[name], len(rows), math.NaN(), i, value)
		}
		if row.Source != "" {
			s.Sources = with(s.Sources, len(rows), "", i, row.Source)
		}
		if row.Text != "" {
			s.Texts = with(s.Texts, len(rows), "", i, row.Text)
		}
	}
	for name, values := range named {
		s.Named = append(s.Named, Confidence{name, values})
	}
	sort.Slice(s.Named, func(i, j int) bool { return s.Named[i].Name < s.Named[j].Name })
	return s
}

// with sets one row of a column, which it first fills with missing values if it is nil.
func with[T any](column []T, rows int, missing T, row int, value T) []T {
	if column == nil {
		column = make([]T, rows)
		for i := range column {
			column[i] = missing
		}
	}
	column[row] = value
	return column
}
