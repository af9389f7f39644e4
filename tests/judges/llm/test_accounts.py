"""Which credentials reach which server."""

import json

import pytest

from merit.core.errors import JudgeError
from tests.judges.fixtures import ask, judge_at
from tests.judges.vendor import Raw

both_vendors = pytest.mark.parametrize("kind", ["openai", "anthropic"])


def keys_in(seen):
    headers = (seen.headers.get(name) for name in ("authorization", "x-api-key", "api-key"))
    return {value.removeprefix("Bearer ") for value in headers if value}


@pytest.fixture
def ambient(monkeypatch):
    """All that the SDKs read from the environment. Each value holds the word "ambient"."""
    headers = "Authorization: Bearer ambient-1\nX-Api-Key: ambient-2\nX-Gateway-Token: ambient-3"
    for prefix in ("OPENAI", "ANTHROPIC"):
        monkeypatch.setenv(f"{prefix}_CUSTOM_HEADERS", headers)
        monkeypatch.setenv(f"{prefix}_API_KEY", "ambient-4")
    for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY", "ANTHROPIC_AUTH_TOKEN"):
        monkeypatch.setenv(name, "ambient-5")


@both_vendors
@pytest.mark.parametrize("key", ["our-own-key-1", None])
async def test_a_named_server_gets_nothing_from_the_sdks_environment(kind, key, vendor, ambient):
    await ask(judge_at(kind, vendor.url, key))
    (seen,) = vendor.seen
    assert "ambient" not in str(seen.headers)
    assert keys_in(seen) == {key or "none"}


@both_vendors
async def test_the_sdks_own_server_gets_its_headers_but_they_replace_no_key(
    kind, vendor, ambient, monkeypatch
):
    monkeypatch.setenv(f"{kind.upper()}_BASE_URL", vendor.url)
    await ask(f"{kind}:mock")
    monkeypatch.setenv("MERIT_JUDGE_API_KEY", "our-own-key-1")
    await ask(f"{kind}:mock")
    as_the_sdk, with_own_key = vendor.seen
    assert as_the_sdk.headers["authorization"] == "Bearer ambient-1"
    assert keys_in(with_own_key) == {"our-own-key-1"}
    assert [seen.headers["x-gateway-token"] for seen in vendor.seen] == ["ambient-3"] * 2


@both_vendors
async def test_the_key_for_one_named_server_does_not_go_to_another(kind, vendor, monkeypatch):
    monkeypatch.setenv("MERIT_JUDGE_API_KEY", "our-own-key-1")
    monkeypatch.setenv("MERIT_JUDGE_BASE_URL", vendor.url.replace("127.0.0.1", "localhost"))
    await ask(judge_at(kind, vendor.url))
    monkeypatch.setenv("MERIT_JUDGE_BASE_URL", f"{vendor.url}/other/route")
    await ask(judge_at(kind, vendor.url))
    assert [keys_in(seen) for seen in vendor.seen] == [{"none"}, {"our-own-key-1"}]


async def test_anthropics_auth_token_signs_in(vendor, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", vendor.url)
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "a-token-4711")
    await ask("anthropic:mock")
    assert vendor.seen[0].headers["authorization"] == "Bearer a-token-4711"


async def test_anthropics_profile_signs_in_at_the_sdks_own_server_alone(vendor, monkeypatch, tmp_path):
    pytest.importorskip("anthropic.lib.credentials")
    files = {
        "configs": {"authentication": {"type": "user_oauth"}},
        "credentials": {"type": "oauth_token", "access_token": "from-the-profile-1"},
    }
    for folder, content in files.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "default.json").write_text(json.dumps(content))
        (tmp_path / folder / "default.json").chmod(0o600)
    monkeypatch.setenv("ANTHROPIC_CONFIG_DIR", str(tmp_path))
    monkeypatch.setenv("ANTHROPIC_BASE_URL", vendor.url)
    await ask("anthropic:mock")
    await ask(judge_at("anthropic", f"{vendor.url}/other"))
    assert [keys_in(seen) for seen in vendor.seen] == [{"from-the-profile-1"}, {"none"}]


async def test_a_403_gives_the_servers_reason(remote, vendor):
    vendor.default = Raw('{"error": {"message": "Your project has no access to this model"}}', 403)
    with pytest.raises(JudgeError, match=r"denied access \(HTTP 403\).*no access to this model"):
        await ask(remote)
    assert len(vendor.seen) == 1


@both_vendors
async def test_the_ends_of_a_key_that_a_server_quotes_are_masked(kind, vendor):
    vendor.default = Raw('{"error": {"message": "Wrong key: zq-81fa****7c2e. It has expired."}}', 401)
    with pytest.raises(JudgeError, match="It has expired") as caught:
        await ask(judge_at(kind, vendor.url, "zq-81fa00112233447c2e"))
    assert "81fa" not in str(caught.value)
    assert "7c2e" not in str(caught.value)


async def test_a_token_from_the_custom_headers_is_masked(vendor, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", vendor.url)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway-Token: gate-90417\nX-Team: support-1")
    vendor.default = Raw("gate-90417 is not valid for support-1", 403)
    with pytest.raises(JudgeError, match=r": \*+ is not valid for support-1"):
        await ask("openai:mock")
