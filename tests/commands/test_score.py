import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

RUBBER = "rubber 2HN+2 4SXE-2 3NTE+1 3SE= 2DE-2 6HXN+1 1NTE+1 3CN= 3HE="
PAD = """\
      We (NS)       |     They (EW)
--------------------+--------------------
 6HXN+1         500 |
 6HXN+1          50 |
 6HXN+1         100 |
 2DE-2          200 | 3HE=           500
 4SXE-2         300 | 1NTE+1          30
 2HN+2           60 | 3NTE+1          30
====================+====================
 2HN+2           60 | 3NTE+1         100
--------------------+--------------------
 6HXN+1         360 | 3SE=            90
--------------------+--------------------
 3CN=            60 | 1NTE+1          40
                    | 3HE=            90
--------------------+--------------------
 Total         1690 | Total          880

We win by 810.
"""


def score(line):
    output = StringIO()
    call_command("score", *line.split(), stdout=output)
    return output.getvalue()


def test_the_sheet_has_bonuses_above_the_line_and_each_game_ruled_off_below():
    assert score(RUBBER) == PAD


@pytest.mark.parametrize(
    ("line", "ns", "ew", "finished"),
    [
        ("chicago --json", 0, 0, False),
        ("chicago --json 2HN= 1NTS=", 600, 0, False),
        ("chicago Pass 4SXE-5 --json", 1100, 0, False),
        ("chicago Pass 4SXE-5 --undertricks classic --json", 900, 0, False),
        ("chicago 1CE-1 4SE-1 2HN= 1CW= --json", 160, 120, True),
        ("rubber 4SN= 2HE= --stopped --json", 420, 160, True),
        (f"{RUBBER} --stopped --json", 1690, 880, True),
    ],
)
def test_json_gives_the_totals(line, ns, ew, finished):
    assert json.loads(score(line)) == {"NS": ns, "EW": ew, "finished": finished}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("chicago Pass", "Level so far."),
        ("chicago 1CE=", "They lead by 20."),
        ("chicago 1CE= 1CN= --stopped", "A tie."),
        ("rubber 4SN= 2HE= --stopped", "unfinished     300 | unfinished     100"),
    ],
)
def test_the_sheet_says_how_the_game_stands(line, words):
    assert words in score(line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chicago 2HN= 8SN=", "result 2.*is not a result"),
        ("chicago 7SN+1", "14 tricks"),
        ("rubber 4SN= 4SN= 1CN=", "result 3.*The game is over"),
        ("duplicate 4SN=", "invalid choice"),
    ],
)
def test_what_cannot_be_scored_is_named(line, cause):
    with pytest.raises(CommandError, match=cause):
        score(line)


def test_a_bad_result_fails_with_one_line_and_no_sheet(fourdeal):
    done = fourdeal("score", "chicago", "4HN=", "nonsense")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, b"", 1)


def test_scoring_needs_no_database_and_creates_no_file(fourdeal, tmp_path, dead_database):
    done = fourdeal("score", "chicago", "2HN=", "1NTS=", "--json", DATABASE_URL=dead_database)
    assert done.stdout == b'{"NS": 600, "EW": 0, "finished": false}\n'
    assert not any(tmp_path.iterdir())
