"""Whether a judge that is paid by the token is asked for its reasons."""

from contextvars import ContextVar

from merit import config

# Set for one request to `merit serve`, whose client does not want them.
declined: ContextVar[bool] = ContextVar("merit.reasoning_declined", default=False)


def wants_reasoning(settings: config.Config) -> bool:
    return settings.reasoning and not declined.get()
