declare namespace Blabel {
  type View = Shell.Shown<Site>;
  type OnPlace = (place: Place) => unknown;

  /** What a game built on this one may draw its own way. A panel that is null leaves ours. */
  interface Slots {
    /** All that stands in for the scene and the panel, before the first turn. */
    preparing?(now: Preparing): Kit.Child;
    panel?(): Kit.Child;
    /** What a tap on a legal place in the tower does, when places should be offered. */
    onplace?: OnPlace | null;
    /** Something to add to a player's seat. */
    seatNote?(player: string): Kit.Child;
  }
}
