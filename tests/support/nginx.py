"""A real nginx before a server, set up with the lines that the manual gives."""

import base64
import hashlib
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.servers import wait_for

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
SELF_SIGN = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=weathergage"
    " -keyout key.pem -out certificate.pem"
)
TLS = " ssl; ssl_certificate certificate.pem; ssl_certificate_key key.pem"


@contextmanager
def nginx_before(server, port, folder, https=False, more=""):
    """Its log of requests is `access.log`, in the folder. `more` adds to the manual's lines."""
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not program:
        pytest.skip("nginx is not installed")
    if https:
        subprocess.run(SELF_SIGN.split(), cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(_configuration(server, port, https, more))
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_for(lambda: _is_listening(port), "nginx")
            yield
        finally:
            nginx.terminate()


def fingerprint(folder):
    """Of the certificate's key, as Chromium wants it in order to trust that one alone."""
    command = ["openssl", "pkey", "-in", "key.pem", "-pubout", "-outform", "der"]
    digest = hashlib.sha256(subprocess.check_output(command, cwd=folder)).digest()
    return base64.b64encode(digest).decode()


def _configuration(server, port, https, more):
    location = re.search(r"^    location / \{.*?\}", HOSTING.read_text("utf-8"), re.S | re.M)[0]
    return f"""
        daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
        http {{
            access_log access.log;
            {" ".join(f"{name}_temp_path .;" for name in SCRATCH)}
            server {{
                listen 127.0.0.1:{port}{TLS if https else ""};
                {location.replace("http://127.0.0.1:8000", server.url).replace("{", "{" + more, 1)}
            }}
        }}
    """


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
