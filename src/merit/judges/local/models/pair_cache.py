"""Keeps the scores of (premise, hypothesis) pairs, which the predicates on facts have in common."""

import hashlib
import json
import sqlite3
import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

import numpy as np

from merit.core.display import warn
from merit.judges.local.models.protocols import PairScore

# About 50 kB each, most of it the states of the tokens.
_MOST_IN_MEMORY = 3_000


class PairCache:
    """In memory and, given a `file`, in SQLite too, so that an experiment reruns fast. It holds no text."""

    def __init__(self, file: str | None = None) -> None:
        self._recent: OrderedDict[bytes, PairScore] = OrderedDict()
        self._lock = threading.Lock()
        self._claims = [threading.Lock() for _ in range(256)]
        self._file = file
        self._database: sqlite3.Connection | None = None

    def get(self, model: str, premise: str, hypothesis: str, compute: Callable[[], PairScore]) -> PairScore:
        key = hashlib.blake2b(json.dumps([model, premise, hypothesis]).encode(), digest_size=16).digest()
        # Two predicates that ask for one pair at the same time score it once.
        with self._claims[key[0]]:
            return self._known(key) or self._keep(key, compute())

    def _known(self, key: bytes) -> PairScore | None:
        with self._lock:
            if key in self._recent:
                return self._recent[key]
            row = self._execute("SELECT * FROM pair_states WHERE key = ?", key)
        if row is None:
            return None
        _, entailment, neutral, contradiction, state, token_states, *shape = row
        states = np.frombuffer(state, np.float16), np.frombuffer(token_states, np.float16).reshape(shape)
        return PairScore(entailment, neutral, contradiction, *states)

    def _keep(self, key: bytes, score: PairScore) -> PairScore:
        states = score.state.tobytes(), score.token_states.tobytes(), *score.token_states.shape
        row = (key, score.entailment, score.neutral, score.contradiction, *states)
        with self._lock:
            self._execute("INSERT OR IGNORE INTO pair_states VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row)
            self._recent[key] = score
            if len(self._recent) > _MOST_IN_MEMORY:
                self._recent.popitem(last=False)
        return score

    def _execute(self, statement: str, *values: bytes | float) -> Any:
        if not self._file:
            return None
        try:
            if self._database is None:
                self._database = sqlite3.connect(
                    self._file, timeout=30, isolation_level=None, check_same_thread=False
                )
                self._database.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                    "CREATE TABLE IF NOT EXISTS pair_states (key BLOB PRIMARY KEY,"
                    " entailment, neutral, contradiction, state, token_states, tokens, width)"
                )
            return self._database.execute(statement, values).fetchone()
        except sqlite3.Error as error:
            warn(f"cannot use {self._file} (MERIT_PAIR_CACHE), so scores stay in memory: {error}")
            self._file = None
            return None
