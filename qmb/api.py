"""The one import that a plugin needs. `docs/plugins.md` shows it in use."""

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from .engine.answer_log import Answered
from .engine.ask.policy import Guess, Poll, Race, Spot, Steal, Tap, Wording, Words
from .engine.ask.state import Answer, Outcome
from .engine.blocks import (
    Answers,
    Ballot,
    Banner,
    BigNumber,
    Block,
    Board,
    Card,
    Cell,
    CellMark,
    Chip,
    Chips,
    Custom,
    Given,
    Grid,
    Heading,
    Items,
    Mark,
    Picture,
    Status,
    Subject,
    Tally,
    Text,
    Token,
    Tone,
)
from .engine.board.game import BOARD_GAME
from .engine.board.geometry import Layout
from .engine.board.parts import BoardTable, BoardViewer, Layer, Mode
from .engine.board.state import Effect, Event, Match, Verdict
from .engine.board.tokens import token_mode
from .engine.errors import Refusal, Shortfall
from .engine.forms import form, setting, timer
from .engine.game import ASKING, PLAYING, By, Game, Need, Preset, Shelf, Staging
from .engine.inputs import (
    Button,
    Buzzer,
    CellPick,
    Choice,
    Counter,
    Form,
    MarkedAnswer,
    Marking,
    MultiChoice,
    NumberEntry,
    Option,
    PointPick,
    TextEntry,
)
from .engine.levels import THREE_LEVELS, Levels
from .engine.matching import answer_key, is_match
from .engine.mc.lines import McLine
from .engine.numbers import parse_number, round_half_up, show_number
from .engine.option_order import arrange_options
from .engine.people import Person
from .engine.phrases import listed
from .engine.questions import LEVELS, SENSITIVE_TAGS, Level, Question, QuestionType
from .engine.quizzes import Quiz, QuizRound, QuizRow
from .engine.ranking import places
from .engine.room import Line, Result
from .engine.series import Legs, Series
from .engine.stock import Stock
from .engine.table import Table
from .engine.view import Pip, Progress
from .engine.viewer import Asking, Viewer
from .hookspecs import hookimpl
from .manifest import VERSION, Plugin, require
from .paths import ASSETS

TURN = By.TURN
CAPTAINS = By.CAPTAINS
ANSWERING = By.ANSWERING
JUDGE = By.JUDGE
PLAYERS = By.PLAYERS
RUNNER = By.RUNNER

__all__ = [
    "ANSWERING",
    "ASKING",
    "ASSETS",
    "BOARD_GAME",
    "CAPTAINS",
    "JUDGE",
    "LEVELS",
    "PLAYERS",
    "PLAYING",
    "RUNNER",
    "SENSITIVE_TAGS",
    "THREE_LEVELS",
    "TURN",
    "VERSION",
    "Answer",
    "Answered",
    "Answers",
    "Asking",
    "Ballot",
    "Banner",
    "BigNumber",
    "Block",
    "Board",
    "BoardTable",
    "BoardViewer",
    "Button",
    "Buzzer",
    "Card",
    "Cell",
    "CellMark",
    "CellPick",
    "Chip",
    "Chips",
    "Choice",
    "Counter",
    "Custom",
    "Effect",
    "Event",
    "Form",
    "Game",
    "Given",
    "Grid",
    "Guess",
    "Heading",
    "Items",
    "Layer",
    "Layout",
    "Legs",
    "Level",
    "Levels",
    "Line",
    "Mark",
    "MarkedAnswer",
    "Marking",
    "Match",
    "McLine",
    "Meta",
    "Mode",
    "MultiChoice",
    "Need",
    "NumberEntry",
    "Option",
    "Outcome",
    "Person",
    "Picture",
    "Pip",
    "Plugin",
    "PointPick",
    "Poll",
    "Preset",
    "Progress",
    "Question",
    "QuestionType",
    "Quiz",
    "QuizRound",
    "QuizRow",
    "Race",
    "Refusal",
    "Result",
    "Series",
    "Shelf",
    "Shortfall",
    "Spot",
    "Staging",
    "Status",
    "Steal",
    "Stock",
    "Struct",
    "Subject",
    "Table",
    "Tally",
    "Tap",
    "Text",
    "TextEntry",
    "Token",
    "Tone",
    "Verdict",
    "Viewer",
    "Wording",
    "Words",
    "answer_key",
    "arrange_options",
    "field",
    "form",
    "hookimpl",
    "is_match",
    "listed",
    "parse_number",
    "places",
    "replace",
    "require",
    "round_half_up",
    "setting",
    "show_number",
    "timer",
    "token_mode",
]  # fmt: skip
