// Made from the views by `python -m scripts.page_types`. Do not edit.

declare namespace Shell {
  interface HearingView {
    state: Shell.State;
    microphone: string | null;
    problem: string | null;
    warning: string | null;
    download: [number, number] | null;
    smaller_model: string | null;
    direction: string | null;
  }

  type State = "off" | "starting" | "ready";
}
