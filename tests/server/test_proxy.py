"""The nginx set-up of docs/running.md, run as it is written there, on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from pathlib import Path

import pytest

from referee import limits
from tests.server.phone import revision_in
from tests.support.server import free_port

DOCS = Path(__file__).parents[2] / "docs" / "running.md"
AROUND = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
    {}
}}
"""
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
    "-subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


@pytest.fixture
def proxied(serve, tmp_path):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (nginx and shutil.which("openssl")):
        left_out = pytest.fail if os.environ.get("CI") else pytest.skip
        left_out("nginx is not installed. On Debian: apt-get install nginx-light openssl")
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    server = serve(arguments=["--public-url", url, "--trusted-proxies", "1"])
    site = re.search(r"```nginx\n(.*?)```", DOCS.read_text(), re.DOTALL)[1]
    site, listeners = re.subn(r"listen \S+", f"listen 127.0.0.1:{port}", site)
    site, upstreams = re.subn(r"proxy_pass \S+;", f"proxy_pass {server.local_url};", site)
    assert (listeners, upstreams) == (1, 1)
    site = re.sub(r"/etc/\S+/", "", site)
    (tmp_path / "nginx.conf").write_text(AROUND.format(site))
    subprocess.run(CERTIFICATE.split(), cwd=tmp_path, check=True, capture_output=True)
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_for(port)
            yield server, url
        finally:
            process.terminate()


def wait_for(port):
    for _ in range(200):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    pytest.fail("nginx did not start")


def test_a_table_plays_through_nginx_with_tls(proxied, new_table, tmp_path):
    server, url = proxied
    trusting = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    owner, watcher = new_table(server, url, verify=trusting)
    assert all(cookie.secure for cookie in owner.http.cookies.jar)
    assert owner.http.get("/health").status_code == 200
    with watcher.following() as events:
        assert revision_in(next(events)) == 1
        owner.lead()
        assert revision_in(next(events)) == 2
    assert f"{url}/j/" in owner.http.get(f"/t/{owner.table}/invite").text

    def guess(n, more=""):
        form = {"csrf": owner.csrf, "code": "A", "more": more}
        return owner.http.post("/join", data=form, headers={"x-forwarded-for": f"192.0.2.{n}"})

    assert guess(0, "x" * limits.RECORD_BYTES).status_code == 422
    statuses = [guess(n).status_code for n in range(limits.WRONG_CODES_IN_TEN_MINUTES)]
    assert statuses[-2:] == [422, 429]
    assert not any("/j/" in log.read_text() for log in tmp_path.glob("*.log"))
