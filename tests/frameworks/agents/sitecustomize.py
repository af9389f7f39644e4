"""Python imports this before anything else. It refuses, and notes, any connection that is not to loopback."""

import os
import sys


def _refuse_other_hosts(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if (host.decode() if isinstance(host, bytes) else host) not in ("127.0.0.1", "::1", "localhost", None):
        with open(os.environ["REFUSED_HOSTS"], "a") as file:  # noqa: PTH123
            print(host, file=file)
        raise PermissionError(f"the tests may not connect to {host}")


sys.addaudithook(_refuse_other_hosts)
