/**
 * Vote on a language model's answers, trusting their confidence as far as it has earned.
 *
 * <p>A model answers a <em>question</em> several times. Each <em>sample</em> has an answer and a
 * confidence: any number that might predict correctness. {@link tact.Tact#fit} measures how far
 * that number can be trusted, {@link tact.Tact#vote} votes accordingly, and a {@link tact.Sampler}
 * asks until the answer is settled.
 *
 * <p>Every class may be shared between threads, and none needs closing. A null or blank answer and
 * a NaN confidence are missing values. Failures are {@link tact.TactException}s.
 */
package tact;
