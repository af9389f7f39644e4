import json
import os
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.core.records.codec import to_json
from merit.core.secrets import masking as secrets
from merit.core.secrets.masking import mask, remember
from tests.store.sample import CONFLICT, REFUND, RUN

# Put together here, so that no scanner takes this file for a leak.
TAIL = "Zq8" * 12
KEYS = [
    *(
        prefix + TAIL
        for prefix in ("sk-", "sk-proj-", "sk-ant-api03-", "hf_", "gsk_", "xai-", "ghp_", "AIza")
    ),
    *(prefix + TAIL for prefix in ("github_pat_", "xoxb-", "sk_live_", "lsv2_pt_")),
    "AKIA" + "Q7" * 8,
    f"eyJ{TAIL}.eyJ{TAIL}.{TAIL}",
]


@pytest.fixture(autouse=True)
def _forget_secrets(monkeypatch):
    monkeypatch.setattr(secrets, "_environment", secrets._Environment())


@pytest.mark.parametrize("key", KEYS)
def test_a_vendors_key_is_masked_wherever_it_stands(key):
    for frame in ("{}", "key='{}'", "Incorrect API key: {}, retry", r"line\n{}", "a%20{}"):
        assert mask(frame.format(key)) == frame.format("*" * len(key))


@pytest.mark.parametrize(
    "frame",
    [
        "postgres://app:{}@db/shop",
        "Authorization: Bearer {}",
        "https://example.com/v1?q=1&api_key={}&n=2",
        "-----BEGIN PRIVATE KEY-----{}-----END PRIVATE KEY-----",
    ],
)
def test_a_secret_is_known_by_what_surrounds_it(frame):
    assert mask(frame.format(TAIL * 2)) == frame.format("*" * 72)


@pytest.mark.parametrize(
    "text",
    [
        "a risk-based-approach-to-2025-planning",
        "sk-learn-for-absolute-beginners",
        "hf_hub_download(repo_id)",
        "Bearer bonds are unregistered",
        "http://localhost:8000/users/@me",
        "0a1b2c3d-0000-4000-8000-000000000001",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert mask(text) is text


@pytest.mark.parametrize(
    "name",
    ["SHOP_API_KEY", "GITHUB_TOKEN", "DB_PASSWORD", "PGPASSWORD", "client_secret", "apiKey", "MY_KEY_2"],
)
def test_the_value_of_a_variable_named_like_a_secret_is_masked(monkeypatch, name):
    monkeypatch.setenv(name, "hunter2x\n")
    assert mask("sent hunter2x.") == "sent ********."


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MAX_TOKENS", "10000000"),
        ("TOKENIZERS_PARALLELISM", "false"),
        ("TOKEN_URL", "https://example.com/token"),
        ("GOOGLE_APPLICATION_CREDENTIALS", "/etc/shop/account.json"),
        ("TEXT_KEY", "question"),
        ("KEYBOARD_LAYOUT", "dvorak-2000"),
        ("POSTGRES_PASSWORD", "postgres"),
        ("SHOP_API_KEY", "test"),
    ],
)
def test_a_setting_that_only_sounds_secret_is_not_masked(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert mask(f"it is {value}") == f"it is {value}"


def test_a_secret_is_masked_in_each_spelling(monkeypatch):
    secret = 'pä"ss\\w0rd/&x'
    monkeypatch.setenv("DB_PASSWORD", secret)
    for text in (secret, repr(secret), json.dumps(secret), json.dumps(repr(secret)), quote(secret, safe="")):
        assert "w0rd" not in mask(text)


def test_a_password_inside_another_variable_is_masked_on_its_own(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://app:tr0ub%40dor@db/shop")
    assert mask("login with tr0ub@dor failed") == "login with ********* failed"


def test_overlapping_secrets_are_both_masked_whole():
    remember("abcd1234efgh")
    remember("efgh5678ijkl")
    assert mask("<abcd1234efgh5678ijkl>") == f"<{'*' * 20}>"


def test_a_secret_that_was_set_and_removed_is_still_masked(monkeypatch):
    monkeypatch.setattr(os, "putenv", os.putenv)
    secrets.watch_environment.__wrapped__()
    os.environ["SHORT_LIVED_TOKEN"] = "gone4good"
    del os.environ["SHORT_LIVED_TOKEN"]
    assert mask("gone4good") == "*********"


@pytest.mark.parametrize(
    "secret", ["Refunds take", "asked the", "5d41402a", "too few are", "The days differ", "not slow"]
)
def test_a_record_is_masked_in_whichever_field_holds_the_secret(secret):
    remember(secret)
    assert secret in to_json(RUN)
    assert to_json(mask(RUN)) == to_json(RUN).replace(secret, "*" * len(secret))


def test_a_verdict_that_did_not_pass_is_masked_too():
    verdict = replace(CONFLICT, result=replace(CONFLICT.result, passed=False, reasoning=KEYS[0]))
    assert mask(verdict).result.reasoning == "*" * len(KEYS[0])


def test_a_clean_record_is_not_copied():
    assert mask(REFUND) is REFUND


@given(st.text(), st.sampled_from(KEYS), st.text())
def test_masking_keeps_offsets_and_json(before, key, after):
    text = f"{before} {key} {after}"
    masked = mask(text)
    assert (len(masked), key in masked, mask(masked)) == (len(text), False, masked)
    assert key not in json.loads(mask(json.dumps(text)))
