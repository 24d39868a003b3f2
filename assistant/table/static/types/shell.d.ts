// Made from the views by `python -m scripts.page_types`. Do not edit.

declare namespace Shell {
  type Hearing = "off" | "starting" | "ready";

  interface HearingView {
    state: Shell.Hearing;
    microphone: string | null;
    problem: string | null;
    warning: string | null;
    download: [number, number] | null;
    smaller_model: string | null;
    direction: string | null;
  }

  interface Notice {
    number: number;
    text: string;
  }

  interface SavedGame {
    game: string;
    players: string[];
    is_over: boolean;
  }

  interface SeatScreen {
    screen: string;
    game: unknown;
  }

  interface SharedScreen {
    screen: string;
    game: unknown;
    start: Shell.Start | null;
    can_undo: boolean;
    can_redo: boolean;
    speaker_problem: string | null;
    notices: Shell.Notice[];
  }

  interface Start {
    players: string[];
    saved: Shell.SavedGame[];
    is_stale: boolean;
    setup: Record<string, unknown>;
  }
}
