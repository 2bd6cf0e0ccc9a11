import pytest


@pytest.fixture(scope="session", autouse=True)
def _throwaway_data_folder(tmp_path_factory):
    """No test, and no command that a test runs, may touch the user's own games."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FOURDEAL_DATA", str(tmp_path_factory.mktemp("data")))
        yield
