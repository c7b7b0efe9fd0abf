"""The owner's work on named quizzes and past games. All of it blocks."""

from ...bank import bundles
from ...bank.progress import Progress
from ...bank.reading import read_questions
from ...store import Database, Journal, quizzes, results
from ...store.editor import Editor
from ...store.quiz_import import keep_quiz
from . import messages
from .transfers import Transfers

_SAMPLES = 5


def do(
    job: messages.QuizJob, database: Database, editor: Editor, transfers: Transfers, progress: Progress
) -> object:
    match job:
        case messages.ImportQuiz():
            with bundles.uploaded(transfers.whole(job.file), job.parts) as bundle:
                return _import(job, bundle, database, editor, progress)
        case messages.ExportResults():
            return transfers.offer(results.export(database, job.game, job.format))
        case messages.ArrangeQuiz():
            quizzes.arrange(database, job.name, job.stamp, job.order)
        case messages.DeleteQuiz():
            quizzes.delete(database, job.name)
        case messages.DeleteGame():
            results.delete(database, job.game)
    return {"quizzes": quizzes.listed(database), "games": Journal(database).history()}


def _import(
    job: messages.ImportQuiz, bundle: bundles.Bundle, database: Database, editor: Editor, progress: Progress
) -> dict[str, object]:
    """In the shape of any import's outcome, so that one preview shows both."""
    file = read_questions(
        bundle.sheet, bundle.name, editor.kinds, columns=job.columns, theme=job.theme, as_written=True
    )
    outcome: dict[str, object] = {"sheets": file.sheets, "problem": file.problem, "warnings": file.warnings}
    if file.problem:
        return outcome | {"added": 0, "updated": 0, "skipped": [], "skipped_in_all": 0, "samples": []}
    sharing = editor if job.share else None
    kept = keep_quiz(
        database, file, bundle, job.name, dry_run=job.dry_run, sharing=sharing, progress=progress
    )
    return outcome | {
        "added": kept.report.added,
        "updated": kept.report.updated,
        "warnings": kept.report.warnings,
        "skipped": kept.report.skipped,
        "skipped_in_all": len(kept.report.skipped),
        "samples": [row.question for row in kept.quiz.rows[:_SAMPLES]],
    }
