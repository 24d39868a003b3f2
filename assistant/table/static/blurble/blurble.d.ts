// Unions of Blurble's views, which are generated in ../types.

declare namespace Blurble {
  type InRace = Countdown | Racing | Naming | Asking;
  type Screen = Loading | WarmUp | Ready | InRace | Over;
  type Side = 0 | 1;
  /** What both the set-up and the game have. */
  type Equipment = Pick<Table, "preferences" | "hearing">;
}
