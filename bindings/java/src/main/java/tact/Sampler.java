package tact;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Asks a language model one question until the answer is settled, the budget is spent or time runs
 * out. Calls run side by side, and their replies are judged in the order in which they were asked,
 * so that quick replies count for no more than slow ones.
 *
 * <p>A sampler is immutable, and one can serve every request.
 */
public final class Sampler {
  /** One call to the language model. */
  @FunctionalInterface
  public interface Call {
    /**
     * Asks once, and gives up if its thread is interrupted. A call that throws an exception or
     * returns null counts against the budget as a missing answer.
     *
     * @param index 0 for the question's first call, and so on: for a seed, or to pick a model
     */
    Sample ask(int index) throws Exception;
  }

  /**
   * How a question ended.
   *
   * @param decision the vote on the samples
   * @param samples those that were judged, in order; a failed call's has no answer
   * @param failures what the failed calls among them threw; a TimeoutException for one given up on
   * @param timedOut whether time ran out before the samples were enough
   */
  public record Outcome(
      Decision decision, List<Sample> samples, List<Throwable> failures, boolean timedOut) {}

  private static final Sample MISSING = Sample.of(null);
  private static final int AS_NEEDED = 0;
  private static final Executor DAEMONS =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "tact-sampler");
            thread.setDaemon(true);
            return thread;
          });

  private final Options options;
  private final int concurrency;
  private final Executor executor;
  private final String group;

  private Sampler(Options options, int concurrency, Executor executor, String group) {
    this.options = options;
    this.concurrency = concurrency;
    this.executor = executor;
    this.group = group;
  }

  /** Returns a sampler that votes and stops by the options, which need a budget. */
  public static Sampler of(Options options) {
    Sampler sampler = new Sampler(options, AS_NEEDED, DAEMONS, null);
    sampler.judge(List.of()); // refuses bad options now, and not in the request path
    return sampler;
  }

  /**
   * Keeps this many calls ahead of the samples judged, within the budget. More calls answer sooner,
   * and those that prove needless are cancelled. By default, only calls that are sure to be needed
   * are made, all at once. The decision is the same either way.
   */
  public Sampler withConcurrency(int calls) {
    if (calls < 1) {
      throw new TactException(
          TactException.Status.INVALID_ARGUMENT, "concurrency must be at least 1");
    }
    return new Sampler(options, calls, executor, group);
  }

  /** Runs the calls on this executor. By default they run on a shared pool of daemon threads. */
  public Sampler withExecutor(Executor executor) {
    return new Sampler(options, concurrency, Objects.requireNonNull(executor, "executor"), group);
  }

  /** Names the question's group, for a model that was fitted with groups. */
  public Sampler withGroup(String group) {
    return new Sampler(options, concurrency, executor, group);
  }

  /**
   * Decides one question. When time runs out, the vote is on the replies before the first call that
   * is still unanswered. If those hold no answer, the unanswered calls count as failed, and the
   * vote is on all the replies that have arrived. However it ends, the calls still running are
   * interrupted.
   *
   * @throws InterruptedException if this thread is interrupted while it waits
   */
  public Outcome decide(Call call, Duration timeout) throws InterruptedException {
    Run run = new Run(call, timeout);
    try {
      Stop stop = judge(run.samples);
      boolean inTime = true;
      while (inTime && !stop.enough()) {
        inTime = run.collect(run.samples.size() + stop.more());
        stop = judge(run.samples);
      }
      boolean timedOut = !stop.enough();
      if (timedOut && stop.decision().status() == Decision.Status.NO_ANSWER) {
        run.takeRest();
        stop = judge(run.samples);
      }
      return new Outcome(
          stop.decision(), List.copyOf(run.samples), List.copyOf(run.failures), timedOut);
    } finally {
      run.pending.forEach(task -> task.cancel(true));
    }
  }

  private Stop judge(List<Sample> rows) {
    Samples samples = Sample.columns(rows);
    return Tact.stop(group == null ? samples : samples.withGroups(List.of(group)), options).get(0);
  }

  /** The calls of one question. */
  private final class Run {
    final List<Sample> samples = new ArrayList<>();
    final List<Throwable> failures = new ArrayList<>();
    final Queue<FutureTask<Sample>> pending = new ArrayDeque<>();
    private final Call call;
    private final long start = System.nanoTime();
    private final long allowed;

    Run(Call call, Duration timeout) {
      this.call = Objects.requireNonNull(call, "call");
      allowed = Math.max(0, TimeUnit.NANOSECONDS.convert(timeout));
    }

    /** Takes replies in order until there are this many. False if time runs out first. */
    boolean collect(int wanted) throws InterruptedException {
      while (samples.size() < wanted) {
        int left = options.budget() - samples.size();
        launch(concurrency == AS_NEEDED ? wanted - samples.size() : Math.min(concurrency, left));
        if (pending.isEmpty() || !takeNext()) {
          return false;
        }
      }
      return true;
    }

    private void launch(int ahead) {
      while (pending.size() < ahead && nanosLeft() > 0) {
        int index = samples.size() + pending.size();
        FutureTask<Sample> task = new FutureTask<>(() -> call.ask(index));
        pending.add(task);
        executor.execute(task);
      }
    }

    private boolean takeNext() throws InterruptedException {
      try {
        Sample sample = pending.element().get(nanosLeft(), TimeUnit.NANOSECONDS);
        samples.add(Objects.requireNonNullElse(sample, MISSING));
      } catch (ExecutionException failure) {
        if (failure.getCause() instanceof Error error) {
          throw error;
        }
        fail(failure.getCause());
      } catch (TimeoutException late) {
        return false;
      }
      pending.remove();
      return true;
    }

    /** Once time has run out, takes the replies that are there, and fails the other calls. */
    void takeRest() throws InterruptedException {
      while (!pending.isEmpty()) {
        if (!takeNext()) {
          pending.remove().cancel(true);
          fail(new TimeoutException("call " + samples.size() + " did not reply in time"));
        }
      }
    }

    private void fail(Throwable cause) {
      failures.add(cause);
      samples.add(MISSING);
    }

    private long nanosLeft() {
      return allowed - (System.nanoTime() - start);
    }
  }
}
