"""The process that does one job of the pool. It imports only what that job needs, to start fast."""

import ctypes
import os
import pickle
import signal
import sys
import threading

OUT_OF_MEMORY = 75
_SET_PARENT_DEATH_SIGNAL = 1


def _limit(memory: int, niceness: int) -> None:
    """Only Linux holds a process to these."""
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    os.nice(niceness)
    # This works even while a library holds the interpreter's lock.
    ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)


def _end_with_the_bot() -> None:
    """The bot keeps our input open for as long as it lives."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    if sys.platform == "linux":
        _limit(*map(int, sys.argv[1:]))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which then ends its jobs.
    try:
        job = pickle.load(sys.stdin.buffer)
        threading.Thread(target=_end_with_the_bot, daemon=True).start()
        pickle.dump(job(), sys.stdout.buffer)
        sys.stdout.flush()
    except MemoryError:
        os._exit(OUT_OF_MEMORY)
    os._exit(0)


if __name__ == "__main__":
    main()
