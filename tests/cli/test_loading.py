"""A model's first start is not silent, and leaves standard output to the command."""

from types import SimpleNamespace

from assistant.cli import loading


def test_a_first_start_says_what_it_is_doing_on_standard_error(monkeypatch, capsys):
    def load(engine, model, *, progress, preparing):
        for report in (progress, preparing):
            for done in (1_000_000, 2_000_000):
                report(done, 2_000_000)
        return SimpleNamespace(shortfall=None)

    monkeypatch.setattr(loading, "load_engine", load)
    loading.load_with_bars("whisper", None)
    assert capsys.readouterr() == (
        "",
        "Downloading the speech model, 2 MB, just once.\nPreparing the speech model, just once.\n",
    )
