// The kit's own types. Those of the views are generated, in ../types.

declare namespace Kit {
  /** Anything that can be drawn. Booleans and empty values draw nothing. */
  type Child = import("./dom.js").Description | string | number | boolean | Nothing | Child[];
  type Nothing = null | undefined;
  type Handler<E = Event> = ((event: E) => unknown) | false | Nothing;

  interface Props {
    [attribute: string]: unknown;
    key?: string | number | Nothing;
    class?: string | Record<string, unknown> | false | Nothing;
    style?: Record<string, string | number>;
    onmount?: ((element: HTMLElement) => unknown) | Nothing;
    onclick?: Handler<MouseEvent>;
    onmousedown?: Handler<MouseEvent>;
    onpointerleave?: Handler<PointerEvent>;
    onkeydown?: Handler<KeyboardEvent>;
    onkeyup?: Handler<KeyboardEvent>;
    oninput?: Handler<Event & { target: HTMLInputElement }>;
    onchange?: Handler<Event & { target: HTMLInputElement }>;
  }

  interface ButtonProps extends Props {
    key?: string | Nothing;
    kind?: string;
    aside?: string;
  }

  interface Option<Value> {
    value: Value;
    label: Child;
    hint?: Child;
  }

  /** What the laptop made of an action. Its reply is for this page alone. */
  type Answer<Reply = unknown> =
    | { ok: true; reply: Reply; refusal?: undefined }
    | { ok: false; reply?: undefined; refusal: string };

  /** Sends one of the `Table` of actions. `Before` are the arguments that come before its name. */
  type Sender<Table, Before extends unknown[] = []> = <Name extends keyof Table & string>(
    ...given: [...Before, name: Name, ...details: Details<Table[Name]>]
  ) => Promise<Answer<Table[Name] extends { reply: infer Reply } ? Reply : never>>;

  /** They may be left out only if none is needed. */
  type Details<Action> = Action extends { details: infer Given }
    ? Partial<Given> extends Given
      ? [details?: Given]
      : [details: Given]
    : never;

  /** Besides the laptop's, a phone with no seat has one action. */
  type Actions = Shell.Actions & { claim: { details: { player: string }; reply: string } };

  type Mood = "calm" | "keen" | "shout" | "happy" | "glum";
}
