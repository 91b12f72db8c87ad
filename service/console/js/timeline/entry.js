// One entry of the log, as a line in a list.

import { h } from "../dom.js";
import { rollName } from "../forms/dice.js";
import { sender, time, word } from "../words.js";

const MOST_FACES = 12;
const MOST_ROLLS = 6;

/** An undo, redo, rewind or retcon, which is about the story and not part of it. */
export const isMove = (entry) =>
  entry.events.some((event) => ["Undone", "Redone", "Rewound", "Retconned"].includes(event.type));

export const statusChanges = (entry) => (isMove(entry) ? entry.events[0].statuses : []);

export function rollLine({ name, expression, faces, total, manual }, campaign, mostFaces = Infinity) {
  return h(
    "span.roll",
    { title: `${expression}, ${manual ? "physical dice" : "rolled by Retcon"}` },
    h("span", rollName(name, campaign)),
    faces.slice(0, mostFaces).map((face) => h(manual ? "span.face.physical" : "span.face", face)),
    faces.length > mostFaces && "…",
    h("strong", `→ ${total}`),
  );
}

export function entryWords(entry) {
  const note = entry.command?.note;
  return [h("span.text", entry.text), note && !entry.text.includes(note) && h("span.note", note)];
}

export function entryLine(entry, campaign, open) {
  const facts = [
    sender(entry.actor.name, entry.by),
    time(entry.played_at),
    entry.round && `round ${entry.round}`,
    entry.replaces && `replaces ${entry.replaces}`,
    entry.command?.secret && "secret",
  ];
  const rolls = entry.rolls.filter(({ faces }) => faces.length).slice(0, MOST_ROLLS);
  const status = h("span.status");
  const element = h(
    isMove(entry) ? "li.entry.move" : "li.entry",
    { "data-entry": entry.number },
    h(
      "button.plain",
      { onclick: () => open(entry.number) },
      h("span.number", entry.number),
      h(
        "span.words",
        entryWords(entry),
        rolls.length > 0 &&
          h(
            "span.dice",
            rolls.map((roll) => rollLine(roll, campaign, MOST_FACES)),
          ),
        h("span.meta", status, facts.filter(Boolean).join(" · ")),
      ),
    ),
  );
  function mark(value) {
    element.dataset.status = value;
    status.textContent = value === "live" ? "" : word(value);
  }
  mark(entry.status);
  return { entry, element, mark };
}
