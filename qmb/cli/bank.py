"""`qmb bank`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..errors import UserError
from ..files import replacing
from ..paths import data_folder
from .common import json_option, load_plugins, print_json, print_table, warn
from .quizzes import import_quiz, list_quizzes

if TYPE_CHECKING:
    from ..bank.progress import Progress
    from ..bank.reading import Reading
    from ..store import SqlBank
    from ..store.editor import Editor
    from ..store.importing import Report

_SKIPS_SHOWN = 50

mine_option = click.option("--mine", is_flag=True, help="Leave out the questions that came in packs.")
file_argument = click.argument("file", type=click.Path(path_type=Path))


@click.group()
def bank() -> None:
    """Work with the question bank."""


bank.add_command(list_quizzes)


@contextmanager
def _opened() -> "Iterator[tuple[Editor, SqlBank]]":
    from ..store import Database, SqlBank, install_packs
    from ..store.editor import Editor

    with Database(data_folder()) as database:
        plugins = load_plugins()
        warn(install_packs(database, plugins.packs, plugins.types.values()))
        yield Editor(database, plugins), SqlBank(database)


@bank.command("list")
@mine_option
@click.option("--type", "question_type", metavar="T", help="Only this type, such as standard or closest.")
@json_option
def list_rows(mine: bool, question_type: str | None, as_json: bool) -> None:
    """List the questions, with their answers."""
    import msgspec

    with _opened() as (editor, stored):
        if question_type is not None and question_type not in editor.kinds.types:
            raise UserError(
                f"The bank has no questions of type {question_type!r}. It has: {', '.join(stored.types())}."
            )
        rows = msgspec.to_builtins(stored.everything(question_type=question_type, mine=mine))
    if as_json:
        print_json(rows)
    else:
        print_table(("id", "theme", "difficulty", "question", "answer"), rows)


@bank.command("import")
@file_argument
@click.option("--dry-run", is_flag=True, help="Show what would happen, and change nothing.")
@click.option(
    "--columns",
    multiple=True,
    metavar="LIST",
    help="What each column holds, as in `question,answer,-,theme`, or only some: `C=answer,D=theme`.",
)
@click.option("--theme", default="", metavar="NAME", help="The theme for rows without one.")
@click.option("--quiz", metavar="NAME", help="Keep it as a quiz to play in order. FILE may then be a zip.")
@click.option("--share", is_flag=True, help="With --quiz, let other games deal its questions too.")
@json_option
def import_file(
    file: Path,
    dry_run: bool,
    columns: tuple[str, ...],
    theme: str,
    quiz: str | None,
    share: bool,
    as_json: bool,
) -> None:
    """Add the questions in a spreadsheet, JSON or text FILE. With -, read standard input."""
    import msgspec

    if (quiz is None and share) or (quiz is not None and str(file) == "-"):
        raise UserError("--share goes with --quiz NAME, and a quiz comes from a file.")
    content = _content(file) if quiz is None else b""
    name = "Pasted text" if str(file) == "-" else file.name
    corrections = [one for given in columns for one in given.split(",")]
    with _opened() as (editor, _), progress_bar() as progress:
        if quiz is None:
            reading = _understood(
                editor.read(content, name, columns=corrections, theme=theme, progress=progress)
            )
            report = editor.import_rows(reading, dry_run=dry_run, pictures=file.parent, progress=progress)
            rounds = []
        else:
            kept = import_quiz(
                editor,
                file,
                quiz,
                columns=corrections,
                theme=theme,
                dry_run=dry_run,
                share=share,
                progress=progress,
            )
            report, rounds = kept.report, kept.quiz.rounds
    if as_json:
        print_json(msgspec.to_builtins(report))
    else:
        for number, one in enumerate(rounds, 1):
            click.echo(f"Round {number}: {one.title or 'untitled'} ({len(one.rows)})")
        _print_report(report, dry_run=dry_run)
    if not report.added + report.updated:
        first = f" Row {report.skipped[0].row}: {report.skipped[0].reason}" if report.skipped else ""
        raise UserError(f"{name} has no usable questions.{first}")


def _understood(reading: "Reading") -> "Reading":
    if reading.problem:
        found = "; ".join(
            f"{column.letter} “{(column.heading or next(iter(column.samples), ''))[:30]}”"
            for column in reading.sheets[0].columns[:8]
        )
        raise UserError(reading.problem.replace("name the columns.", f"use --columns. It has: {found}."))
    return reading


def _content(file: Path) -> bytes:
    from ..bank.limits import MAX_FILE_BYTES, check_size

    try:
        with click.open_file(file, "rb") as opened:
            content: bytes = opened.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}. Give the path of a question file.") from error
    check_size(len(content))
    return content


@contextmanager
def progress_bar() -> "Iterator[Progress]":
    from rich.console import Console
    from rich.progress import Progress as Bar

    console = Console(stderr=True)
    with Bar(console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False) as bar:
        task = bar.add_task("Opening", total=None)
        yield lambda stage, done, total: bar.update(task, description=stage, completed=done, total=total)


def _print_report(report: "Report", *, dry_run: bool) -> None:
    for sheet in report.sheets if dry_run else ():
        if len(report.sheets) > 1:
            click.echo(f"Sheet “{sheet.name}”")
        rows = [
            {
                "column": column.letter,
                "heading": column.heading,
                "read as": column.role + " (guessed)" * column.guessed,
                "example": next(filter(None, column.samples), "")[:60],
            }
            for column in sheet.columns
        ]
        print_table(("column", "heading", "read as", "example"), rows)
    for skipped in report.skipped[:_SKIPS_SHOWN]:
        click.echo(f"Skipped row {skipped.row}: {skipped.reason}")
    if len(report.skipped) > _SKIPS_SHOWN:
        click.echo(f"Skipped {len(report.skipped) - _SKIPS_SHOWN:,} more rows; --json lists them all.")
    for warning in report.warnings:
        click.echo(f"Warning: {warning}")
    counts = f"{report.added:,} added, {report.updated:,} updated, {len(report.skipped):,} skipped."
    if dry_run:
        click.echo(f"A dry run, so nothing has changed. It would give: {counts}")
    else:
        click.echo(counts + " `qmb bank undo` takes it back." * bool(report.change))


@bank.command()
@file_argument
@mine_option
def export(file: Path, mine: bool) -> None:
    """Write the questions to a .csv or .xlsx FILE."""
    from ..bank.writing import format_of

    file_format = format_of(file.name)
    with _opened() as (editor, _):
        _write(file, editor.export(file_format, mine=mine))


@bank.command()
@file_argument
def template(file: Path) -> None:
    """Write a .csv or .xlsx FILE to fill in with your own questions."""
    from ..bank.writing import format_of

    file_format = format_of(file.name)
    with _opened() as (editor, _):
        content = editor.template(file_format)
    # It is most likely the last template, filled in.
    if file.is_file() and _content(file) not in (b"", content):
        raise UserError(f"{file} is there already. Give the template another name.")
    _write(file, content)


def _write(file: Path, content: bytes) -> None:
    try:
        with replacing(file) as opened:
            opened.write(content)
    except OSError as error:
        raise UserError(f"Cannot write {file}: {error.strerror}. Choose another place.") from error
    click.echo(f"Wrote {file}.")


@bank.command()
def reset() -> None:
    """Restore the starter bank. Questions that you added stay."""
    with _opened() as (editor, _):
        change = editor.restore_starter()
    if change.added + change.updated:
        counts = f"{change.added:,} deleted and {change.updated:,} changed"
        click.echo(f"Restored {counts} built-in questions. `qmb bank undo` takes it back.")
    else:
        click.echo("Every built-in question is already as it came.")


@bank.command()
def undo() -> None:
    """Take back the latest import or reset."""
    with _opened() as (editor, _):
        change = editor.undo()
    click.echo(f"Took back {change.title}: {change.added:,} removed, {change.updated:,} as they were before.")


@bank.command()
@click.argument("packs", metavar="[PACK]...", nargs=-1, type=click.Path(path_type=Path))
@json_option
def check(packs: tuple[Path, ...], as_json: bool) -> None:
    """Look for repeats, giveaways and other faults: in the box's bank, or in the .toml PACKs named."""
    import msgspec

    from ..bank import lint
    from ..bank.packs import read_packs

    plugins = load_plugins()
    questions, unreadable = read_packs(packs or plugins.packs, plugins.types.values())
    if not packs:
        with _opened() as (_, stored):
            questions = stored.everything()
    faults = [*(lint.Fault("unreadable", "pack", line) for line in unreadable), *lint.check(questions)]
    if as_json:
        print_json({"questions": len(questions), "faults": msgspec.to_builtins(faults)})
    else:
        for fault in faults:
            click.echo(f"{fault.where}: {fault.problem}")
    if faults:
        raise UserError(f"Faults found in {len(questions):,} questions: {len(faults):,}.")
    if not as_json:
        click.echo(f"No faults in {len(questions):,} questions.")
