"""Waiting on processes, by their state and never by the clock."""

import time

import psutil


def wait_until(condition, timeout_s=60):
    deadline = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)


def have_ended(processes):
    return not any(map(is_alive, processes))


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
