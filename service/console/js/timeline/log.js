// The timeline: the latest entries, newest first, under their sessions and scenes. Earlier ones are read on demand.

import { busyButton, warn } from "../dialogs.js";
import { arrange, h } from "../dom.js";
import { iconButton } from "../icons.js";
import { chapterName } from "../words.js";
import { entryLine, statusChanges } from "./entry.js";

const PAGE = 50;
const MOST_KEPT = 200;
const CHAPTERS = { SessionStarted: "session", SceneStarted: "scene" };

export function log(campaign, { openEntry, playScene }) {
  const list = h("ol.entries");
  const earlier = busyButton("button.quiet.earlier", "Earlier entries", () => readPage());
  const names = new Map();
  let headings = new Map();
  let lines = [];
  let room;
  // New for each fresh start, so that a page from before it is dropped.
  let reading;

  function startAfresh() {
    lines = [];
    room = MOST_KEPT;
    reading = { changes: [], before: campaign.now.version + 1 };
    earlier.hidden = true;
    readPage().catch((problem) => {
      earlier.hidden = false;
      warn(problem);
    });
  }

  async function readPage() {
    const [mine, before] = [reading, reading.before];
    mine.changes = [];
    const { items, next } = await campaign.api.get("/entries", { order: "desc", limit: PAGE, before });
    await Promise.all(Object.values(CHAPTERS).map((kind) => learnName(kind, items.at(-1))));
    if (mine !== reading || before !== mine.before) return;
    lines.push(...items.map(toLine));
    // An undo may have been streamed while the page was on its way.
    mark(mine.changes);
    room = Math.max(room, lines.length + PAGE);
    mine.before = next;
    draw();
  }

  /** Only the oldest chapter on a page can have begun before it. */
  async function learnName(kind, entry) {
    if (!entry?.[kind] || names.has(`${kind} ${entry[kind]}`)) return;
    const { items } = await campaign.api.get(`/${kind}s`, { order: "desc", limit: 1, before: entry.number + 1 });
    items.forEach(({ number, name }) => names.set(`${kind} ${number}`, name));
  }

  function noteNames(entry, status) {
    for (const { type, number, name } of entry.events) {
      const key = `${CHAPTERS[type]} ${number}`;
      if (CHAPTERS[type] && (status === "live" || !names.has(key))) names.set(key, name);
    }
  }

  function toLine(entry) {
    noteNames(entry, entry.status);
    return entryLine(entry, campaign, openEntry);
  }

  function add(entries) {
    lines.unshift(...entries.slice(-room).map(toLine).reverse());
    const changes = entries.flatMap(statusChanges);
    reading.changes.push(...changes);
    mark(changes);
    if (lines.length > room) {
      lines.length = room;
      reading.before = lines.at(-1).entry.number;
    }
    draw();
  }

  function mark(changes) {
    for (const { first, last, status } of changes) {
      for (const line of lines.filter(({ entry }) => first <= entry.number && entry.number <= last)) {
        line.mark(status);
        noteNames(line.entry, status);
      }
    }
  }

  function draw() {
    const old = headings;
    headings = new Map();
    const heading = (kind, entry) => {
      const chapter = entry[kind] && { number: entry[kind], name: names.get(`${kind} ${entry[kind]}`) };
      const key = JSON.stringify([kind, chapter, entry.number]);
      return headings.set(key, old.get(key) ?? chapterHeading(kind, chapter, playScene)).get(key);
    };
    const rows = lines.flatMap(({ entry, element }, index) => {
      const above = lines[index - 1]?.entry;
      const opens = (kind) => (above ? above[kind] !== entry[kind] : entry[kind] !== null);
      const opensScene = opens("scene") || (opens("session") && entry.scene);
      return [opens("session") && heading("session", entry), opensScene && heading("scene", entry), element];
    });
    arrange(list, rows.filter(Boolean));
    earlier.hidden = !reading.before;
    followScrubber();
  }

  function followScrubber() {
    const shown = campaign.past?.version ?? Infinity;
    for (const { entry, element } of lines) {
      element.classList.toggle("is-ahead", entry.number > shown);
      element.classList.toggle("is-shown", entry.number === shown);
    }
  }

  campaign.on("entries", add);
  campaign.on("reset", startAfresh);
  campaign.on("change", () => {
    followScrubber();
    list.querySelector(".is-shown")?.scrollIntoView({ block: "nearest" });
  });
  startAfresh();
  return h("section.log", { "aria-label": "Timeline" }, h("h2.unseen", "Timeline"), list, earlier);
}

function chapterHeading(kind, chapter, playScene) {
  if (kind === "session")
    return h("li.session", h("h3", chapter ? chapterName("Session", chapter) : "Outside a session"));
  return h(
    "li.scene",
    h("h4", chapter ? chapterName("Scene", chapter) : "Between scenes"),
    chapter && iconButton("play", `Play scene ${chapter.number} back`, () => playScene(chapter.number)),
  );
}
