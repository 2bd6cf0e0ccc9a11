"""`fourdeal score`: results in, a score sheet out."""

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engine import BridgeError, Format, Options, ScoreSheet, Undertricks, parse_result
from games.engine.errors import quoted
from games.management.score_pad import written


class Command(BaseCommand):
    help = "Prints the score sheet of a Chicago or a rubber. We are North-South."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("format", choices=[Format.CHICAGO.value, Format.RUBBER.value])
        results = parser.add_argument(
            "results", nargs="+", default=[], metavar="RESULT", help="4HN=, 3NTXE-2, 2SW+1 or Pass"
        )
        # With nargs="*", argparse would refuse results that follow an option.
        results.required = False
        parser.add_argument("--stopped", action="store_true", help="the game was stopped early")
        parser.add_argument(
            "--undertricks",
            choices=[scale.value for scale in Undertricks],
            default=Undertricks.MODERN,
            help="the scale for doubled undertricks",
        )
        parser.add_argument("--json", action="store_true", help="print only the totals, as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        sheet = ScoreSheet(Format(options["format"]), Options(Undertricks(options["undertricks"])))
        for number, text in enumerate(options["results"], 1):
            try:
                sheet = sheet.after(parse_result(text))
            except BridgeError as error:
                raise CommandError(
                    f"Cannot score result {number}, {quoted(text)}: {error}"
                ) from error
        if options["stopped"] and not sheet.finished:
            sheet = sheet.stop()
        if options["json"]:
            self.stdout.write(json.dumps({**sheet.totals.to_json(), "finished": sheet.finished}))
        else:
            self.stdout.write(written(sheet))
