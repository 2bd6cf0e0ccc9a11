from .audits import Answer, Audit, Edition, Release
from .boards import DayBoard, Line, Period, Standing, Tally
from .challenges import Challenge, Entry
from .clubs import Club, Membership
from .dailies import Attempt, Daily, Voiding

__all__ = [
    "Answer",
    "Attempt",
    "Audit",
    "Challenge",
    "Club",
    "Daily",
    "DayBoard",
    "Edition",
    "Entry",
    "Line",
    "Membership",
    "Period",
    "Release",
    "Standing",
    "Tally",
    "Voiding",
]
