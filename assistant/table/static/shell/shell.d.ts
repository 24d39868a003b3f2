// What the shell hands a game, and asks of it.

declare namespace Shell {
  /** The shared screen while a game is on it. */
  type Shown<Game> = SharedScreen & { game: Game; start: null };
  /** The shared screen before one is. */
  type Starting = SharedScreen & { screen: "start"; game: null; start: { setup: SetUps } };

  /** One game's actions, without its name before theirs. */
  type ActionsOf<Game extends string> = {
    [Name in keyof Actions as Name extends `${Game}.${infer Own}` ? Own : never]: Actions[Name];
  };

  /** The default export of a game's game.js. Its functions are called only with its own view. */
  interface Game {
    name: string;
    title: string;
    tagline: string;
    /** The fewest, and the most. */
    players: number[];
    /** The picture on its box. */
    art(): Kit.Child;
    /** Its half of the set-up screen. */
    options(view: Starting, names: string[]): Kit.Child;
    /** Sends the action that begins it. */
    start(names: string[], view: Starting): unknown;
    /** Everything under the top bar. */
    screen(view: SharedScreen): Kit.Child;
    /** Its part of the top bar. */
    status(view: SharedScreen): Kit.Child;
    /** Its part of the menu. */
    menu(view: SharedScreen): Kit.Child;
  }
}
