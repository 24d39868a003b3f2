// The whole view, as a game's modules are handed it.

declare namespace Shell {
  interface Shown<Game> {
    screen: string;
    game: Game;
    start: null;
    can_undo: boolean;
    speaker_problem: string | null;
  }

  interface Starting {
    screen: "start";
    game: null;
    start: { setup: { blurble: Blurble.SetUp } };
  }
}
