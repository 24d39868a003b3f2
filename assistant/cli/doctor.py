"""`party doctor`."""

import typer

from assistant.cli.options import EngineName, MicrophoneName, ModelName


def doctor(
    microphone: MicrophoneName = None,
    engine: EngineName = None,
    model: ModelName = None,
) -> None:
    """Check the data folder, microphone, speaker, voice and model, and say how to mend each."""
    from assistant.cli.checkup import Checkup
    from assistant.terminal.console import Console

    console = Console()
    faults = 0
    checkup = Checkup(microphone, engine, model, prompt=lambda text: console.show(text, "bold"))
    for part, check in checkup.checks():
        finding = check()
        mark, style = ("ok", "green") if finding.is_well else ("FIX", "bold red")
        console.show(f"{mark:<4}{part:<13}{finding.state}", style)
        for line in finding.advice.splitlines():
            console.show(f"{'':<17}{line}")
        faults += not finding.is_well
    if faults:
        console.show("\nBoth games can be typed with no microphone, speaker, voice or model.")
        raise typer.Exit(1)
    console.show("\nAll set for games night.")
