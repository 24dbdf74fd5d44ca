/*
 * tact.h for Java and Go. Each has a small file of its own, which defines the typemaps for Words,
 * Codes, Values, Bytes, Progress and Reply, and then includes this one.
 *
 * The structs of tact.h hold pointers, which cgo forbids and Java lacks. So every call goes through
 * one function, invoke, which takes plain arrays, builds the structs on the C side, sizes the
 * outputs, and keeps nothing. Any array may be empty.
 *
 *     plan      int64: the fields of the call, each as a Field, a count, and that many words
 *     codes     int32: all columns of codes, end to end
 *     values    double: all columns of confidences, end to end
 *     text      bytes: all strings as UTF-8, names ending in NUL, and the column `correct`
 *     document  bytes: the loaded model, online state or JSON that the call reads
 *
 * An array with one column in it can be the user's own. A field that is left out has its default.
 *
 * The reply is an int64 status, then arrays: each is an int64 length in bytes, the bytes, and
 * padding up to a multiple of 8. After a failure, the only array is the message.
 */

%{
#include <tact.h>
%}

%inline %{
namespace tact::flat {

/* What each call reads beside the options, and the arrays of its reply. "decisions" and "tally"
 * stand for all the arrays of those structs, in the order of tact.h. */
enum Call {
  CALL_VOTE = 0,           /* samples, model -> decisions */
  CALL_TALLY = 1,          /* samples, model -> decisions, tally */
  CALL_STOP = 2,           /* samples, model -> decisions, more */
  CALL_REPLAY = 3,         /* samples, model -> decisions */
  CALL_SCORES = 4,         /* all of `values` -> scores */
  CALL_FIT = 5,            /* samples -> JSON */
  CALL_COMPARE = 6,        /* samples -> JSON */
  CALL_REPORT = 7,         /* JSON -> text */
  CALL_MODEL_LOAD = 8,     /* JSON -> model */
  CALL_ONLINE_START = 9,   /* -> state */
  CALL_ONLINE_UPDATE = 10, /* samples, state -> state, decisions */
  CALL_ONLINE_MODEL = 11,  /* state -> JSON */
  CALL_ONLINE_SAVE = 12,   /* state -> JSON */
  CALL_ONLINE_LOAD = 13,   /* JSON -> state */
  CALL_ANSWER_KEYS = 14,   /* ANSWER -> keys, offsets */
  CALL_EXTRACT = 15,       /* TEXT -> answers, offsets, confidences */
  CALL_LOGPROBS = 16,      /* NAME, OFFSETS, perhaps TOP_OFFSETS, all of `values` -> confidences */
  CALL_COPIES = 17,        /* samples -> first_copy */
  CALL_SIMULATE = 18,      /* NAME, KAPPA, QUESTIONS, SAMPLES, SEED -> its six columns */
  CALL_CHOOSE_COLUMNS = 19 /* JSON -> JSON */
};

enum Field {
  /* A column: its rows; where its name starts in `text`, or -1; and where its rows start in `codes`
   * (CONFIDENCE: in `values`; CORRECT: in `text`), or -1 if it is text. For text or a factor, the
   * offsets of its strings in `text` follow. CONFIDENCE may be repeated. */
  FIELD_ANSWER = 0,
  FIELD_TEXT = 1,
  FIELD_CONFIDENCE = 2,
  FIELD_SOURCE = 3,
  FIELD_COPY = 4,
  FIELD_CORRECT = 5,
  FIELD_QUESTION = 6,
  FIELD_GOLD = 7,
  FIELD_GROUP = 8,

  /* The offsets themselves: of a batch's questions, or of tact_logprobs. */
  FIELD_OFFSETS = 9,
  FIELD_TOP_OFFSETS = 10,

  /* Where the name of the rule, measure or cell starts in `text`. */
  FIELD_NAME = 11,

  /* The bits of a double. */
  FIELD_GAMMA = 12,
  FIELD_MIN_PROBABILITY = 13,
  FIELD_TOLERANCE = 14,
  FIELD_KAPPA = 15,

  /* An integer. */
  FIELD_BUDGET = 16,
  FIELD_WINDOW = 17,
  FIELD_MAX_SAMPLES = 18,
  FIELD_SEED = 19,
  FIELD_TRUST_MAJORITY = 20,
  FIELD_MATCHING = 21,
  FIELD_THREADS = 22,
  FIELD_QUESTIONS = 23,
  FIELD_SAMPLES = 24
};

}
%}

/* Copied into the wrapper, which then needs only tact.h. */
%insert("header") "request.hpp"
%insert("header") "reply.hpp"
%insert("header") "calls.hpp"

namespace tact::flat {
Reply invoke(int call, Words plan, Codes codes, Values values, Bytes text, Bytes document,
             Progress progress);
}

/* Of tact.h itself, only the constants and the version are wrapped. */
%rename("$ignore", %$isclass) "";
%rename("$ignore", %$isfunction, regexmatch$name="^tact_(?!version$)") "";
%include "tact.h"
%{
using namespace tact::flat;
%}
