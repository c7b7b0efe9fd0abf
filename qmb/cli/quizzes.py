"""`qmb bank import --quiz` and `qmb bank quizzes`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..paths import data_folder
from .common import json_option, print_json, print_table

if TYPE_CHECKING:
    from ..bank.progress import Progress
    from ..store.editor import Editor
    from ..store.quiz_import import KeptQuiz


def import_quiz(
    editor: "Editor",
    file: Path,
    name: str,
    *,
    columns: Sequence[str],
    theme: str,
    dry_run: bool,
    share: bool,
    progress: "Progress",
) -> "KeptQuiz":
    from ..bank.bundles import beside
    from ..bank.reading import read_questions
    from ..store import Database
    from ..store.quiz_import import keep_quiz

    with Database(data_folder()) as database, beside(file) as bundle:
        reading = read_questions(
            bundle.sheet, bundle.name, editor.kinds, columns=columns, theme=theme, as_written=True
        )
        sharing = editor if share else None
        return keep_quiz(database, reading, bundle, name, dry_run=dry_run, sharing=sharing, progress=progress)


@click.command("quizzes")
@click.option("--delete", "doomed", metavar="NAME", help="Delete this quiz first.")
@json_option
def list_quizzes(doomed: str | None, as_json: bool) -> None:
    """List your own quizzes, newest first."""
    from ..store import Database, quizzes

    with Database(data_folder()) as database:
        if doomed is not None:
            quizzes.delete(database, doomed)
        found = [kept.quiz for kept in quizzes.listed(database)]
    rows = [{"name": quiz.name, "rounds": len(quiz.rounds), "questions": len(quiz.rows)} for quiz in found]
    if as_json:
        print_json(rows)
    else:
        print_table(("name", "rounds", "questions"), [{k: str(v) for k, v in row.items()} for row in rows])
