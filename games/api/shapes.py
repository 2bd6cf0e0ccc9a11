"""The shapes of requests and answers. The OpenAPI schema is generated from them."""

from datetime import date, datetime
from typing import Literal, NotRequired, Required, TypedDict
from uuid import UUID

from games.engine import Level, Seat, System, Theme, Undertricks, Vulnerability
from games.table import View
from games.table.view_types import SidesView

GameFormat = Literal["chicago", "rubber", "duplicate"]


class Registration(TypedDict, total=False):
    token: str
    link: bool


class Player(TypedDict):
    id: UUID
    name: str


class Credentials(Player):
    token: str


class Profile(Player):
    has_recovery_key: bool


class Me(TypedDict):
    player: Profile | None


class Name(TypedDict):
    name: str


class Deletion(TypedDict):
    deleted: bool


class LinkCode(TypedDict):
    """`expires_in` is in seconds. `qr` is a data: URI of an SVG image."""

    code: str
    expires_in: int
    qr: str


class RecoveryKey(TypedDict):
    key: str


class Link(TypedDict, total=False):
    """One of the two."""

    code: str
    key: str


class Options(TypedDict, total=False):
    undertricks: Undertricks
    honours: bool


class Systems(TypedDict, total=False):
    NS: System
    EW: System


class Setup(TypedDict, total=False):
    format: Required[GameFormat]
    seed: str
    daily: date | None
    deals: list[str]
    options: Options
    level: Level
    systems: Systems
    practice: bool
    origin: UUID | None
    theme: Theme
    dealer: Seat
    vulnerable: Vulnerability


class GameSummary(TypedDict):
    id: UUID
    format: GameFormat
    version: int
    finished: bool
    stopped: bool
    deal_number: int
    totals: SidesView
    created_at: datetime
    updated_at: datetime


class GamePage(TypedDict):
    count: int
    results: list[GameSummary]
    next: str | None


class Move(TypedDict):
    version: int
    move: NotRequired[str | None]


class ViewWithSteps(View):
    """The final view. `steps` are the views after each earlier new event."""

    steps: list[View]


class Dealt(TypedDict):
    type: Literal["dealt"]
    deal: str


class Called(TypedDict):
    type: Literal["called"]
    seat: Seat
    call: str
    edition: NotRequired[str]


class Played(TypedDict):
    type: Literal["played"]
    seat: Seat
    card: str
    edition: NotRequired[str]


class Hinted(TypedDict):
    type: Literal["hinted"]
    move: str


class Undone(TypedDict):
    type: Literal["undone"]
    to: int


class Stopped(TypedDict):
    type: Literal["stopped"]


Event = Dealt | Called | Played | Hinted | Undone | Stopped


class Log(TypedDict):
    setup: Setup
    events: list[Event]


class Push(TypedDict):
    version: int
    events: list[Event]


class Version(TypedDict):
    version: int


class ExportedPlayer(Profile):
    created_at: datetime
    barred: bool


class Device(TypedDict):
    browser: str
    seen_at: datetime | None


class ExportedGame(GameSummary, Log):
    pass


class Export(TypedDict):
    """Other parts of the server add what they hold, under keys of their own."""

    player: ExportedPlayer
    devices: list[Device]
    games: list[ExportedGame]


class Error(TypedDict):
    """A 409 adds `version`, the length of the stored log. A refused event adds `position`."""

    error: str
    code: str
    version: NotRequired[int]
    position: NotRequired[int]
