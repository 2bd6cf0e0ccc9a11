import pytest


@pytest.fixture
def dist(settings, tmp_path):
    settings.WHITENOISE_ROOT = folder = tmp_path / "dist"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text("<title>First</title>")
    (folder / "favicon.svg").write_text("<svg/>")
    (folder / "assets" / "index-Ab12.js").write_text("first()")
    (tmp_path / "private").write_text("not for visitors")
    return folder


@pytest.mark.parametrize(
    ("path", "content_type", "caching"),
    [
        ("/", "text/html", "no-cache"),
        ("/favicon.svg", "image/svg+xml", "no-cache"),
        ("/assets/index-Ab12.js", "text/javascript", "public, max-age=31536000, immutable"),
    ],
)
def test_only_hashed_files_are_kept_for_good(client, dist, path, content_type, caching):
    response = client.head(path)
    assert response["Content-Type"].startswith(content_type)
    assert response["Cache-Control"] == caching
    policy = response["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; ")
    assert not any(loose in policy for loose in ("'unsafe-", "*", "http"))


@pytest.mark.parametrize("path", ["/assets/gone.js", "/assets", "/../private", "/" + "x" * 300])
def test_anything_else_is_not_found(client, dist, path):
    assert client.get(path).status_code == 404


@pytest.mark.filterwarnings("ignore:No directory at")
def test_a_client_that_is_not_built_says_how_to_build_it(client, settings, tmp_path):
    settings.WHITENOISE_ROOT = tmp_path / "missing"
    response = client.get("/")
    assert response.status_code == 503
    assert "make setup" in response.text
