// One open campaign: its present, which the stream keeps current, and the past moment being looked at, if any.

import { newKey, Problem } from "./api.js";
import { guideTo } from "./games/guide.js";
import { frames } from "./stream.js";
import { latestOnly, pause } from "./timing.js";
import { word } from "./words.js";

const LONGEST_WAIT_MS = 4000;
const SEAT_REST_MS = 2000;

/** The sheets and the stage at one entry. */
export class Moment {
  constructor(version, characters, { session, episode, scene, turns, board }) {
    this.version = version;
    this.sheets = new Map(characters.map((sheet) => [sheet.id, sheet]));
    this.stage = { session, episode, scene, turns, board };
  }

  static of(view) {
    return new Moment(view.version, view.characters, view);
  }

  advance(frame, version) {
    frame.characters.forEach((sheet) => this.sheets.set(sheet.id, sheet));
    frame.removed.forEach((id) => this.sheets.delete(id));
    this.stage = frame.stage ?? this.stage;
    this.version = version;
  }
}

/**
 * Tells its listeners of `change` (what the table shows), `entries` (new ones), `reset` (whatever was read before is
 * out of date), `connection` and `end` (the seat or the campaign is gone).
 */
export class Campaign extends EventTarget {
  past = null;
  #account;
  #connection;
  #isStale = false;

  static async open(account, id, signal) {
    const campaign = new Campaign(account, id, signal);
    await campaign.#load();
    return campaign;
  }

  constructor(account, id, signal) {
    super();
    this.#account = account;
    this.id = id;
    this.signal = signal;
    this.api = account.api.campaign(id);
  }

  get shown() {
    return this.past ?? this.now;
  }

  get isGm() {
    return this.seat.role === "gm";
  }

  plays(character) {
    return this.seat.role === "player" && this.seat.characters.includes(character);
  }

  maySend(type) {
    const schema = this.game.commands[type];
    return Boolean(schema) && (this.isGm || (this.seat.role === "player" && schema["x-players"]));
  }

  nameOf(character) {
    return (this.shown.sheets.get(character) ?? this.now.sheets.get(character))?.name ?? character;
  }

  word(keyword) {
    return word(keyword, this.game.words);
  }

  on(type, listener) {
    this.addEventListener(type, (event) => listener(event.detail), { signal: this.signal });
  }

  lookAt(past) {
    this.past = past;
    this.#tell("change");
  }

  /** The stream, not the answer, updates the page, so one's own commands and others' arrive in the same order. */
  send(command, { key = newKey(), ifMatch } = {}) {
    return this.api.send("POST", "/commands", command, { key, headers: ifMatch && { "If-Match": `"${ifMatch}"` } });
  }

  preview(command) {
    return this.api.send("POST", "/commands", command, { query: { dry_run: true } });
  }

  /** Runs until the campaign is closed. A hidden tab lets its connection go, as a browser has only six to a server. */
  async follow() {
    const { signal } = this;
    const hangUp = () => this.#connection?.abort();
    signal.addEventListener("abort", hangUp);
    addEventListener("offline", hangUp, { signal });
    const checkSeat = () => this.#checkSeat().catch(hangUp);
    const checkSeatSometimes = latestOnly(() => !signal.aborted && checkSeat(), SEAT_REST_MS);
    addEventListener("focus", checkSeat, { signal });
    document.addEventListener("visibilitychange", hangUp, { signal });
    for (let failures = 0; !signal.aborted;) {
      if (document.hidden) {
        await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
        continue;
      }
      try {
        if (this.#isStale) await this.#load();
        for await (const batch of frames(this.api, this.now.version, (this.#connection = new AbortController()))) {
          failures = 0;
          this.#tell("connection", true);
          if (batch.length) this.#apply(batch);
          if (this.#isStale) break;
          if (!this.isGm) checkSeatSometimes();
        }
      } catch (problem) {
        if (!(problem instanceof Problem)) throw problem;
        if (problem.status === 401 || problem.code === "unknown_campaign") return this.#tell("end", problem);
        // The server is behind this page, as after a backup is restored.
        this.#isStale ||= problem.code === "unknown_entry";
      }
      // One dropped connection is routine; the sign is for when the next attempt fails too.
      if (failures++) {
        this.#tell("connection", false);
        await pause(Math.min(LONGEST_WAIT_MS, 125 * 2 ** failures));
      }
    }
  }

  async #load() {
    const [view, me, games] = await Promise.all([this.api.get(), this.#account.api.get("/me"), this.#account.games()]);
    this.name = view.name;
    this.settings = view.settings;
    this.game = games.find((game) => game.name === view.ruleset);
    this.guide = guideTo(this.game);
    this.seat = me.seat;
    this.now = Moment.of(view);
    this.#isStale = false;
    this.#tell("reset");
    this.#tell("change");
  }

  /** The stream does not say when the GM hands a seat another character. */
  async #checkSeat() {
    const { seat } = await this.#account.api.get("/me");
    if (JSON.stringify(seat) === JSON.stringify(this.seat)) return;
    this.seat = seat;
    this.#tell("change");
  }

  #apply(batch) {
    for (const frame of batch) {
      this.#isStale ||= this.#outdates(frame);
      this.now.advance(frame, frame.id);
    }
    this.#tell(
      "entries",
      batch.flatMap((frame) => frame.entry ?? []),
    );
    this.#tell("change");
  }

  /** Frames do not carry house rules, nor all that hiding or revealing someone changes of what a player may see. */
  #outdates({ entry, characters, removed }) {
    const castChanged = removed.length > 0 || characters.some(({ id }) => !this.now.sheets.has(id));
    return (!this.isGm && castChanged) || Boolean(entry?.events.some((event) => event.settings));
  }

  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
