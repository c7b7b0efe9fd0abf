"""The bank in SQLite, as games draw from it."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

import msgspec

from ..engine.questions import Filter, Kind, Question
from ..engine.quizzes import Quiz
from .database import Database
from .records import PACK, loaded

_ROWS = "bank LEFT JOIN played USING (id)"
_PLAYED = "coalesce(turn, 0)"


class SqlBank:
    def __init__(self, database: Database) -> None:
        self._database, self._folder = database, database.folder

    def _read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        with self._database.watched():
            return self._database.reader.execute(query, values).fetchall()

    def count(self, wanted: Filter) -> int:
        return int(self._select("count(*)", wanted)[0][0])

    def rows(self, wanted: Filter) -> list[Question]:
        return self._questions(self._select(f"body, {_PLAYED}", wanted, "ORDER BY position"))

    def pick(self, wanted: Filter, rng: Random) -> Question | None:
        oldest = self._select("count(*)", wanted, f"GROUP BY {_PLAYED} ORDER BY {_PLAYED} LIMIT 1")
        if not oldest:
            return None
        order = f"ORDER BY {_PLAYED}, position LIMIT 1 OFFSET {rng.randrange(oldest[0][0])}"
        # Sorting the bodies too would read every row. An import may also have been undone since the count.
        picked = self._select(f"position, {_PLAYED}", wanted, order)
        query = "SELECT body, ?2 FROM questions WHERE position = ?1"
        found = self._questions(self._read(query, picked[0]) if picked else ())
        return found[0] if found else self.pick(wanted, rng)

    def themes(self, wanted: Filter) -> list[str]:
        return [theme for (theme,) in self._select("DISTINCT theme", wanted, "ORDER BY theme")]

    def sources(self, wanted: Filter) -> list[str]:
        return [source for (source,) in self._select("DISTINCT source", wanted, "ORDER BY source") if source]

    def census(self, wanted: Filter) -> Counter[Kind]:
        found = self._select(
            "theme, difficulty, substr(initials, 1, 1), count(*)", wanted, "GROUP BY 1, 2, 3"
        )
        return Counter({Kind(*row[:3]): row[3] for row in found})

    def quiz_names(self) -> list[str]:
        return [name for (name,) in self._read("SELECT name FROM quizzes ORDER BY number DESC")]

    def quiz(self, name: str) -> Quiz | None:
        """With the full paths of its files."""
        found = self._read("SELECT body FROM quizzes WHERE name = ?", (name,))
        with self._database.watched():
            quiz = msgspec.json.decode(found[0][0], type=Quiz) if found else None
        return quiz and quiz.with_files(lambda file: str(self._folder.absolute() / file))

    def types(self) -> list[str]:
        return [name for (name,) in self._read("SELECT DISTINCT type FROM bank ORDER BY type")]

    def everything(self, *, question_type: str | None = None, mine: bool = False) -> list[Question]:
        """Every row in bank order. `mine` leaves out those that came from packs."""
        tests = "type = coalesce(?, type) AND origin != ?"
        query = f"SELECT body, {_PLAYED} FROM {_ROWS} WHERE {tests} ORDER BY position"
        return self._questions(self._read(query, (question_type, PACK if mine else "")))

    def _select(self, columns: str, wanted: Filter, tail: str = "") -> list[Any]:
        tests, values = ["type = ?"], [wanted.type]
        for test, members in (
            ("theme IN", wanted.themes),
            ("difficulty IN", wanted.levels),
            ("substr(initials, 1, 1) IN", list(wanted.letter)),
            ("length(initials) IN", wanted.initials),
            ("source IN", [wanted.source] if wanted.source else []),
            ("id NOT IN", wanted.without_ids),
            ("answer_key NOT IN", wanted.without_answers),
        ):
            if members:
                tests.append(f"{test} (SELECT value FROM json_each(?))")
                values.append(json.dumps(list(members)))
        tests.append("reserved IN (SELECT value FROM json_each(?))")
        values.append(json.dumps(["", *wanted.reserved]))
        if wanted.without_tags:
            tests.append(
                "NOT EXISTS (SELECT 1 FROM json_each(tags) WHERE value IN (SELECT value FROM json_each(?)))"
            )
            values.append(json.dumps(list(wanted.without_tags)))
        if wanted.with_options:
            tests.append("wrong_options >= 3")
        if wanted.unplayed:
            tests.append("turn IS NULL")
        query = f"SELECT {columns} FROM {_ROWS} WHERE {' AND '.join(tests)} {tail}"
        return self._read(query, values)

    def _questions(self, found: Iterable[tuple[str, int]]) -> list[Question]:
        with self._database.watched():
            return [loaded(body, self._folder, played) for body, played in found]
