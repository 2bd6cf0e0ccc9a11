"""The part of a game that never changes."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .dealing import deal_from
from .errors import UnreadableError, quoted
from .fields import Fields, Json
from .hands import Deal
from .options import DEFAULT_OPTIONS, NATURAL_SYSTEMS, Format, Level, Options, System, read_systems
from .seats import BySide

MAX_GIVEN_DEALS = 100

_FIELDS = ("format", "seed", "deals", "options", "level", "systems", "practice", "origin")
_SEED = re.compile(r"[0-9a-fA-F]{64}")
_UUID = re.compile(r"[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}")


@dataclass(frozen=True, slots=True)
class Setup:
    format: Format
    seed: bytes
    deals: tuple[Deal, ...] = ()
    options: Options = DEFAULT_OPTIONS
    level: Level = Level.EXPERT
    systems: BySide[System] = NATURAL_SYSTEMS
    practice: bool = False
    origin: str | None = None
    """The id of the game from which this one branched."""

    @classmethod
    def from_json(cls, data: object, default_seed: bytes | None = None) -> Setup:
        fields = Fields(data, "the setup", _FIELDS)
        played_as = fields.get("format", str)
        if played_as not in (Format.CHICAGO, Format.RUBBER):
            raise UnreadableError(
                f"'format' in the setup must be chicago or rubber, not {quoted(played_as)}"
            )
        seed = default_seed
        if "seed" in fields or seed is None:
            seed = bytes.fromhex(fields.matching("seed", _SEED, "64 hex digits"))
        deals = fields.each("deals", Deal.parse, [])
        if len(deals) > MAX_GIVEN_DEALS:
            raise UnreadableError(f"A setup may give at most {MAX_GIVEN_DEALS} deals")
        origin = fields.matching("origin", _UUID, "a game's id") if "origin" in fields else None
        return cls(
            format=Format(played_as),
            seed=seed,
            deals=deals,
            options=Options.read(fields),
            level=fields.choice("level", Level, Level.EXPERT),
            systems=read_systems(fields),
            practice=fields.get("practice", bool, default=False),
            origin=origin and origin.lower(),
        )

    def to_json(self) -> Json:
        return {
            "format": self.format,
            "seed": self.seed.hex(),
            "deals": [str(deal) for deal in self.deals],
            "options": self.options.to_json(),
            "level": self.level,
            "systems": self.systems.to_json(),
            "practice": self.practice,
            "origin": self.origin,
        }

    def deal(self, number: int, redeal: int) -> Deal:
        """The given deal of that number. The seed supplies redeals, and deals beyond the given."""
        if number <= len(self.deals) and not redeal:
            return self.deals[number - 1]
        return deal_from(self.seed, number, redeal)
