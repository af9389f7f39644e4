"""Placeholder credentials for --replay. An SDK that finds none refuses to start, or asks a cloud for some."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from merit.capture.imports import when_imported
from merit.core.runtime import patches

# Too short to be taken for a secret.
PLACEHOLDER = "replay"

_KEY_VARIABLES = (
    *("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "AZURE_OPENAI_API_KEY", "AZURE_API_KEY"),
    *("GEMINI_API_KEY", "GOOGLE_API_KEY", "OPENROUTER_API_KEY", "MISTRAL_API_KEY", "GROQ_API_KEY"),
    *("DEEPSEEK_API_KEY", "XAI_API_KEY", "TOGETHER_API_KEY", "FIREWORKS_API_KEY", "CEREBRAS_API_KEY"),
)
# With one of these, AWS's SDK has been told where its credentials are.
_AWS_SOURCES = (
    *("AWS_ACCESS_KEY_ID", "AWS_PROFILE", "AWS_SHARED_CREDENTIALS_FILE", "AWS_WEB_IDENTITY_TOKEN_FILE"),
    *("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI", "AWS_CONTAINER_CREDENTIALS_FULL_URI"),
)


def supply_placeholders() -> None:
    """A cloud's own credentials are left alone, since requests that are not replayed may need them."""
    for name in _KEY_VARIABLES:
        if not os.environ.get(name):
            patches.set_variable(name, PLACEHOLDER)
    if not (any(map(os.environ.get, _AWS_SOURCES)) or _exists("~/.aws/credentials", "~/.aws/sso")):
        patches.set_variable("AWS_ACCESS_KEY_ID", PLACEHOLDER)
        patches.set_variable("AWS_SECRET_ACCESS_KEY", PLACEHOLDER)
    when_imported({"google.auth": lambda auth: patches.wrap(auth, "default", _google_credentials)})


def _exists(*paths: str) -> bool:
    return any(Path(path).expanduser().exists() for path in paths)


def _google_credentials(find: Callable[..., Any], *args: Any, **options: Any) -> Any:
    """Vertex has no key, but a token that Google's library gets from a file or from the machine's cloud."""
    settings = os.environ.get("CLOUDSDK_CONFIG") or f"{os.environ.get('APPDATA', '~/.config')}/gcloud"
    signed_in = _exists(f"{settings}/application_default_credentials.json")
    if signed_in or os.environ.get("GOOGLE_APPLICATION_CREDENTIALS"):
        return find(*args, **options)
    from google.auth.credentials import Credentials

    class Placeholder(Credentials):  # type: ignore[misc]
        def refresh(self, request: object) -> None:
            self.token = PLACEHOLDER

    return Placeholder(), os.environ.get("GOOGLE_CLOUD_PROJECT")
