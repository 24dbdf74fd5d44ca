"""Progress and interrupts."""

import signal
import threading

import pytest
import tact
from tact import _calls


def test_progress_is_told_on_the_calling_thread(samples):
    seen = []
    tact.compare(samples, progress=lambda *step: seen.append((threading.get_ident(), *step)))
    assert {thread for thread, _, _ in seen} == {threading.get_ident()}
    assert all(0 <= done <= total for _, done, total in seen)


def test_an_exception_from_progress_changes_nothing(samples):
    online = tact.Online()
    before = online.json
    with pytest.raises(ZeroDivisionError):
        online.update(samples, progress=lambda *_: 1 / 0)
    assert online.json == before


@pytest.mark.parametrize("exception", [KeyboardInterrupt, SystemExit])
def test_a_signal_cancels_the_call_and_waits_for_it(exception):
    options, ended = _calls.make_options(None, {}), []

    def handler(*_):
        raise exception

    def endless():
        signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)
        while not options.progress(None, 0, 1):
            pass
        ended.append(True)
        return 0

    previous = signal.signal(signal.SIGUSR1, handler)
    try:
        with pytest.raises(exception):
            _calls.watched(endless, options, None)()
    finally:
        signal.signal(signal.SIGUSR1, previous)
    assert ended
