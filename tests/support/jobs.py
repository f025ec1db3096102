"""Jobs for worker processes. Each writes its process's id to a file, and lasts as long as that."""

import os
import time


def wait_while(file, pause=0.01):
    file.write_text(str(os.getpid()))
    while file.exists():
        time.sleep(pause)
    return os.getpid()


def work_while(file):
    return wait_while(file, pause=0)


def hoard_while(file, size):
    hoard = b"x" * size
    return wait_while(file), len(hoard)
