// The parts of an open sheet. Each is made again only when it has changed, so a number being typed is left alone.

import { arrange, h } from "../dom.js";
import { isEmpty } from "../words.js";
import { actionButton } from "./actions.js";
import { editField, numberBox } from "./sheet-edits.js";
import { valueInWords } from "./values.js";

const SHORT_TEXT = 24;

export const isLong = (value) => !isEmpty(value) && (typeof value === "object" || value.length > SHORT_TEXT);

const part = (selector, heading, content = []) => h(selector, h("dt", heading), h("dd", content));

function holding(element, children) {
  arrange(element.lastChild, children);
  return element;
}

export class SheetParts {
  #campaign;
  #character;
  #refuse;
  #before = new Map();
  #made = new Map();

  constructor(campaign, character, refuse) {
    this.#campaign = campaign;
    this.#character = character;
    this.#refuse = refuse;
  }

  get mayEdit() {
    return this.#campaign.isGm && !this.#campaign.past;
  }

  /** Begins another drawing. What the last one made and this one does not ask for is let go. */
  afresh() {
    [this.#before, this.#made] = [this.#made, new Map()];
    return this;
  }

  pool({ name, field, current, max }) {
    const label = this.#campaign.word(name);
    const boxes = [this.#box(field, label, current)];
    if (max !== undefined) boxes.push(this.#box(`${field}.max`, `Maximum ${label}`, max));
    const element = this.#once([field], () => part("div.pool", label));
    return holding(element, boxes);
  }

  otherPools() {
    return this.#once(["other pools"], () => part("div", "Other pools", this.#editor("pools", "Add or remove")));
  }

  number(field, value) {
    const label = this.#campaign.word(field);
    const element = this.#once([field], () => part("div", label));
    return holding(element, [this.#box(field, label, value)]);
  }

  numbers(field, values, isEditable, inForce = {}) {
    const cells = Object.entries(values).map(([key, value]) => {
      const label = this.#campaign.word(key);
      const cell = this.#once([field, key], () => h("label", h("small", label), h("span")));
      const now = (inForce[key] ?? value) === value ? [] : [h("span", ` (now ${inForce[key]})`)];
      return holding(cell, [isEditable ? this.#box(`${field}.${key}`, label, value) : h("span", value), ...now]);
    });
    const element = this.#once([field], () => part("div.wide.numbers", this.#heading(field, isEditable)));
    return holding(element, cells);
  }

  words(field, value, isEditable) {
    const selector = isLong(value) ? "div.wide" : "div";
    const make = () => part(selector, this.#heading(field, isEditable), valueInWords(value, this.#campaign));
    return this.#once([field, "in words", value], make);
  }

  /** Of a guide's `status`. */
  statuses({ type, field, list }, held) {
    const [campaign, character] = [this.#campaign, this.#character];
    const button = (label, name, values, more) => {
      const action = { type, label, name, values: { character, ...values }, ...more };
      return this.mayEdit && actionButton(campaign, action, "sheet", "button.link");
    };
    const badge = (status) => {
      const name = campaign.word(status);
      return h("li.badge", name, button("End", `End ${name}`, { [field]: status, active: false }, { atOnce: true }));
    };
    const heading = [campaign.word(list), button("Add", `Add a ${field}`, {}, { ask: [field, "rounds"] })];
    const badges = held.length ? h("ul.badges", held.map(badge)) : "—";
    return this.#once([list, held], () => part("div.wide", heading, badges));
  }

  #heading(field, isEditable) {
    return [this.#campaign.word(field), isEditable && this.#editor(field, "Edit")];
  }

  #editor(field, label) {
    const onclick = () => editField(this.#campaign, this.#character, field);
    const name = `${label} ${this.#campaign.word(field)}`;
    return h("button.link", { onclick, "aria-label": name, "data-key": `sheet/${field}` }, label);
  }

  #box(field, label, value) {
    if (!this.mayEdit) return h("span", value);
    const make = () => numberBox(this.#campaign, this.#character, field, label, this.#refuse);
    return this.#once([field, "box", null], make)(value);
  }

  #once(state, make) {
    const key = JSON.stringify([this.mayEdit, state]);
    return this.#made.set(key, this.#before.get(key) ?? make()).get(key);
  }
}
