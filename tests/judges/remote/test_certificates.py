import shutil
import ssl
import subprocess

import pytest
import truststore

from merit.core.errors import JudgeError
from merit.judges.remote.server import trust_store
from tests.judges.fixtures import ask, judge_at
from tests.judges.vendor import Vendor


@pytest.fixture
def https(vendor, tmp_path, monkeypatch):
    """A server's URL, and the file of its self-signed certificate."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*command.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    server = Vendor()
    server.socket = context.wrap_socket(server.socket, server_side=True)
    with server:
        yield server.url.replace("http", "https"), certificate


@pytest.mark.parametrize("kind", ["openai", "anthropic", "api"])
async def test_every_judge_trusts_the_certificates_that_a_variable_names(kind, https, monkeypatch):
    url, certificate = https
    with pytest.raises(JudgeError, match="CERTIFICATE_VERIFY_FAILED"):
        await ask(judge_at(kind, url))
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert not await ask(judge_at(kind, url, "for-a-new-connection"))


def test_without_a_variable_the_systems_store_is_trusted(monkeypatch):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)
    assert isinstance(trust_store(), truststore.SSLContext)
