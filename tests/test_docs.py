"""The manual is true: its commands run, and its links and flags exist."""

import re
import shlex
from pathlib import Path

import pytest
import typer

from assistant.cli import app
from tests.support.party import RunningParty, run_party

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("[dlm]*/*.md")])
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}

_BLOCK = re.compile(r"^```(?:sh|console)\n(.*?)^```", re.M | re.S)
_COMMAND = re.compile(r"^(\$ )?(?:printf '(.*)' \| )?party\b([^#\n]*).*\n((?:[^$\n].*\n)*)", re.M)


def examples():
    """Each command's arguments, what is piped in and, after a `$`, the output that is promised."""
    found = set()
    for block in _BLOCK.findall("".join(TEXTS.values())):
        for line in re.finditer("^", block, re.M):
            if match := _COMMAND.match(block, line.start()):
                prompt, typed, arguments, output = match.groups("")
                found.add((arguments.strip(), typed.replace("\\n", "\n"), output if prompt else ""))
    return sorted(found)


def anchors(text):
    headings = re.findall(r"^#+ (.*)", text, re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(("arguments", "typed", "output"), examples(), ids=lambda text: text[:30])
def test_each_command_runs(arguments, typed, output, request):
    if arguments == "doctor":
        request.getfixturevalue("virtual_audio")
    if not arguments:
        with RunningParty() as party:
            assert party.expect(r"http://127\.0\.0\.1:\d+")
        return
    result = run_party(*shlex.split(arguments), typed=typed)
    assert result.returncode == 0, result.stdout + result.stderr
    assert result.stdout.strip()
    for line in output.splitlines():
        assert line == "…" or line in result.stdout


def test_the_examples_are_found():
    assert {"demo", "blurble", "blabel", "check"} <= {e[0].partition(" ")[0] for e in examples()}


def test_each_script_that_is_named_exists():
    text = "".join(TEXTS.values())
    modules = re.findall(r"python -m ((?:scripts|tests)[\w.]*\w)", text)
    stems = [module.replace(".", "/") for module in modules]
    paths = [stem + ("/__main__.py" if (ROOT / stem).is_dir() else ".py") for stem in stems]
    paths += re.findall(r"\b(?:scripts|tests|assistant)/[\w/]+\.\w+", text)
    assert paths
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_each_command_and_flag_is_in_the_manual():
    text, party = "".join(TEXTS.values()), typer.main.get_command(app)
    names = [f"party {name}" for name in party.commands]
    for command in (party, *party.commands.values()):
        names += [flag for each in command.params for flag in each.opts if flag.startswith("--")]
    assert [name for name in names if name not in text] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_each_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", TEXTS[page]):
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(TEXTS[target]), f"{path}#{anchor}"
