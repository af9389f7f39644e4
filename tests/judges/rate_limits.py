"""Three ways in which a server counts requests. Each says whether one that comes at `now` is allowed."""

from collections import deque


def fixed_window(rate):
    second, count = None, 0

    def allows(now):
        nonlocal second, count
        second, count = int(now), count + 1 if int(now) == second else 1
        return count <= rate

    return allows


def sliding_window(rate):
    accepted = deque(maxlen=rate)

    def allows(now):
        if len(accepted) == rate and now - accepted[0] < 1:
            return False
        accepted.append(now)
        return True

    return allows


def token_bucket(rate):
    tokens, last = rate, None

    def allows(now):
        nonlocal tokens, last
        tokens, last = min(rate, tokens + rate * (now - (now if last is None else last))), now
        if tokens < 1:
            return False
        tokens -= 1
        return True

    return allows


RATE_LIMITS = (fixed_window, sliding_window, token_bucket)
