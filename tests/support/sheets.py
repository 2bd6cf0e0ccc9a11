"""Score sheets from results written as on a traveller: 4HN= 3NTXE-2 Pass."""

from functools import reduce

from games.engine import Format, Options, ScoreSheet, parse_result


def chicago(results="", **options):
    return _scored(Format.CHICAGO, results, options)


def rubber(results="", **options):
    return _scored(Format.RUBBER, results, options)


def totals(sheet):
    """North-South's, then East-West's."""
    return sheet.totals.ns, sheet.totals.ew


def _scored(played_as, results, options):
    blank = ScoreSheet(played_as, Options(**options))
    return reduce(ScoreSheet.after, map(parse_result, results.split()), blank)
