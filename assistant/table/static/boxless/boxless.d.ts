declare namespace Boxless {
  /** A server that has no phones leaves them out. */
  type View = Shell.Shown<Screen> & { phones?: Phones.Phones };
  type Actions = Shell.ActionsOf<"boxless">;
  /** The actions that name their moment, without it. */
  type Moves = {
    [Name in keyof Actions as Actions[Name]["details"] extends { moment: string } ? Name : never]: {
      details: Omit<Actions[Name]["details"], "moment">;
      reply: null;
    };
  };
  /** Either half of a construction, or both. */
  type Marked = { material?: Blabel.Material | null; object?: Blabel.Object | null };
  type Part = "material" | "object";
  type OnPick = (part: Part, meaning: Blabel.Material | Blabel.Object) => unknown;

  /** One screen of a phone. `isYours` says that the table waits for this player. */
  interface Cue {
    title: string;
    text?: Kit.Child;
    isYours?: boolean;
    body: Kit.Child;
  }
}
