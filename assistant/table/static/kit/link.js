// The WebSocket to the laptop. It comes back by itself after a restart, a sleep or a lost signal.

const RETRY_MS = 400;
/**
 * A socket may hang while it connects, or die, and say nothing of it. A live one carries something
 * from the laptop every two seconds.
 */
const SILENCE_MS = 5000;
const MAX_ACTION_LENGTH = 16_000; // Under the server's limit, at four bytes a character.
/** @type {Kit.Answer} */
const OFFLINE = { ok: false, refusal: "Not connected. Try again in a moment." };

export class Link {
  /** @type {unknown} */
  view = null;
  isConnected = false;

  #url;
  #onChange;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, (answer: Kit.Answer) => void>} */
  #waiting = new Map();
  #nextId = 1;
  #silence = 0;

  /** @param {string} path @param {() => void} onChange */
  constructor(path, onChange) {
    this.#url = `ws://${location.host}${path}`;
    this.#onChange = onChange;
    this.#connect();
  }

  /**
   * Nothing is kept to be sent later.
   * @param {object} action
   * @returns {Promise<Kit.Answer>}
   */
  async send(action) {
    const id = this.#nextId++;
    const message = JSON.stringify({ id, action });
    if (!this.isConnected) return OFFLINE;
    if (message.length > MAX_ACTION_LENGTH) return { ok: false, refusal: "That is too long." };
    this.#socket?.send(message);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  #connect() {
    this.#socket = new WebSocket(this.#url);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#retry();
    this.#expectMore();
  }

  #expectMore() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#retry(), SILENCE_MS);
  }

  /** @param {{ view?: unknown, id?: number, reply?: unknown, refusal?: string }} message */
  #receive({ view, id, reply, refusal }) {
    this.#expectMore();
    if (view) {
      this.view = view;
      this.isConnected = true;
      this.#onChange();
    } else if (id) {
      this.#waiting.get(id)?.(refusal ? { ok: false, refusal } : { ok: true, reply });
      this.#waiting.delete(id);
    }
  }

  #retry() {
    clearTimeout(this.#silence);
    if (this.#socket) {
      // A dead socket would take a minute to report that it has closed.
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    for (const resolve of this.#waiting.values()) resolve(OFFLINE);
    this.#waiting.clear();
    this.isConnected = false;
    this.#onChange();
    setTimeout(() => this.#connect(), RETRY_MS);
  }
}
