package tact;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

// With no model, four samples that agree are enough.
@Timeout(60)
class SamplerTest {
  private static final Sampler SAMPLER = Sampler.of(Options.DEFAULT.withBudget(12));
  private static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

  private static Sample hang(CountDownLatch cancelled) throws InterruptedException {
    try {
      Thread.sleep(Long.MAX_VALUE);
      return null;
    } finally {
      cancelled.countDown();
    }
  }

  @Test
  void makesOnlyTheCallsThatAreNeededAndMakesThemTogether() throws InterruptedException {
    CountDownLatch together = new CountDownLatch(4);
    AtomicInteger calls = new AtomicInteger();
    Sampler.Call call =
        index -> {
          calls.incrementAndGet();
          together.countDown();
          together.await();
          return Sample.of("a");
        };
    Sampler.Outcome outcome = SAMPLER.decide(call, FOREVER);
    assertEquals(4, outcome.decision().votes());
    assertEquals(4, calls.get());
    assertFalse(outcome.timedOut());
  }

  @Test
  void quickRepliesAreNotFavoured() throws InterruptedException {
    CountDownLatch quick = new CountDownLatch(8);
    Sampler.Call call =
        index -> {
          if (index >= 4) {
            quick.countDown();
            return Sample.of("quick");
          }
          quick.await();
          return Sample.of("slow");
        };
    Decision decision = SAMPLER.withConcurrency(12).decide(call, FOREVER).decision();
    assertEquals("slow", decision.answer());
    assertEquals(4, decision.samples());
  }

  @Test
  void outstandingCallsAreCancelled() throws InterruptedException {
    CountDownLatch started = new CountDownLatch(12);
    CountDownLatch cancelled = new CountDownLatch(8);
    Sampler.Call call =
        index -> {
          started.countDown();
          if (index >= 4) {
            return hang(cancelled);
          }
          started.await();
          return Sample.of("a");
        };
    assertEquals(4, SAMPLER.withConcurrency(50).decide(call, FOREVER).samples().size());
    cancelled.await();
  }

  @Test
  void failedCallsSpendTheBudget() throws InterruptedException {
    AtomicInteger calls = new AtomicInteger();
    Sampler.Call call =
        index -> {
          calls.incrementAndGet();
          if (index % 2 == 0) {
            throw new IOException("down");
          }
          return null;
        };
    Sampler.Outcome outcome = SAMPLER.withConcurrency(5).decide(call, FOREVER);
    assertEquals(Decision.Status.NO_ANSWER, outcome.decision().status());
    assertEquals(12, calls.get());
    assertEquals(6, outcome.failures().size());
  }

  @Test
  void deadlineDecidesOnTheRepliesBeforeTheFirstGap() throws InterruptedException {
    CountDownLatch cancelled = new CountDownLatch(1);
    Sampler.Outcome outcome =
        SAMPLER.decide(
            index -> index == 1 ? hang(cancelled) : Sample.of(index == 0 ? "first" : "later"),
            Duration.ofSeconds(1));
    assertTrue(outcome.timedOut());
    assertEquals(List.of(Sample.of("first")), outcome.samples());
    assertEquals("first", outcome.decision().answer());
    cancelled.await();
  }

  @Test
  void deadlineWithNoAnswerBeforeTheGapDecidesOnTheRepliesThatArrived()
      throws InterruptedException {
    CountDownLatch cancelled = new CountDownLatch(2);
    Sampler.Call call =
        index ->
            switch (index) {
              case 0 -> throw new IOException("down");
              case 1, 3 -> hang(cancelled);
              default -> Sample.of("later");
            };
    Sampler.Outcome outcome =
        Sampler.of(Options.DEFAULT.withBudget(5))
            .withConcurrency(5)
            .decide(call, Duration.ofSeconds(1));
    assertTrue(outcome.timedOut());
    assertEquals("later", outcome.decision().answer());
    assertEquals(
        Arrays.asList(null, null, "later", null, "later"),
        outcome.samples().stream().map(Sample::answer).toList());
    assertEquals(
        List.of(IOException.class, TimeoutException.class, TimeoutException.class),
        outcome.failures().stream().map(Throwable::getClass).toList());
    cancelled.await();
  }

  @Test
  void hungFirstCallDoesNotHideTheOthers() throws InterruptedException {
    CountDownLatch cancelled = new CountDownLatch(1);
    Sampler.Outcome outcome =
        SAMPLER.decide(
            index -> index == 0 ? hang(cancelled) : Sample.of("a"), Duration.ofSeconds(1));
    assertEquals(3, outcome.decision().votes());
    cancelled.await();
  }

  @Test
  void noCallStartsAfterTheDeadline() throws InterruptedException {
    Sampler refusing =
        SAMPLER.withExecutor(
            task -> {
              throw new AssertionError("a call was started");
            });
    assertTrue(refusing.decide(index -> null, Duration.ofSeconds(-1)).timedOut());
  }

  @Test
  void interruptCancelsTheCalls() throws InterruptedException {
    Thread caller = Thread.currentThread();
    CountDownLatch cancelled = new CountDownLatch(1);
    Sampler.Call call =
        index -> {
          caller.interrupt();
          return hang(cancelled);
        };
    assertThrows(
        InterruptedException.class, () -> SAMPLER.withConcurrency(1).decide(call, FOREVER));
    cancelled.await();
  }

  @Test
  void badSettingsAreRefusedAtOnce() {
    assertThrows(TactException.class, () -> Sampler.of(Options.DEFAULT));
    assertThrows(TactException.class, () -> SAMPLER.withConcurrency(0));
  }

  @Test
  void anyConcurrencyGivesTheDecisionsOfReplay() throws InterruptedException {
    Simulation simulation = Simulation.DEFAULT.withCell(Simulation.Cell.GROUPS).withKappa(0.15);
    Model model = Tact.fit(Tact.simulate(simulation.withQuestions(900)).samples());
    Options options = Options.of(model).withBudget(15);
    Simulation.Result fresh = Tact.simulate(simulation.withSeed(1).withQuestions(60));
    for (Decision expected : Tact.replay(fresh.samples(), options)) {
      int question = Integer.parseInt(expected.question());
      int first = 15 * question;
      Sampler sampler = Sampler.of(options).withGroup("" + fresh.group()[first]);
      Sampler.Outcome outcome =
          (question % 8 == 0 ? sampler : sampler.withConcurrency(question % 8))
              .decide(
                  i -> Sample.of("" + fresh.answer()[first + i], fresh.confidence()[first + i]),
                  FOREVER);
      assertEquals(expected.samples(), outcome.samples().size());
      assertEquals(expected.probability(), outcome.decision().probability(), 1e-12);
    }
  }
}
