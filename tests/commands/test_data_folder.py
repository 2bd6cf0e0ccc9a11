import stat

import pytest

from config import data


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("FOURDEAL_DATA", str(tmp_path / "new" / "data"))
    return tmp_path / "new" / "data"


def test_the_secret_key_is_made_once_and_only_its_owner_may_read_it(folder):
    key = data.secret_key()
    [file] = folder.iterdir()
    assert len(key) >= 50
    assert data.secret_key() == file.read_text() == key
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_of_two_processes_that_start_together_the_first_key_stands(folder, monkeypatch):
    def lose_the_race(length):
        (folder / "secret-key").write_text("the first")
        return "the second"

    monkeypatch.setattr(data.secrets, "token_urlsafe", lose_the_race)
    assert data.secret_key() == "the first"


def test_the_migrations_can_be_undone_and_done_again(fourdeal):
    for arguments in (["migrate"], ["migrate", "games", "zero"], ["migrate"]):
        assert fourdeal(*arguments).returncode == 0
