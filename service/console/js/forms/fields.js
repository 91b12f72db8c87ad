// A control for any JSON Schema. Each is {element, read}, and reads as `undefined` while it is empty.
//
// The context has the schema's `definitions`, the game's `word`, and may have `characters` (a Map from id to name),
// `actors` (those of them who may be the `character`), `choices(name)` and `suggestions(name)` for text fields, and
// `overrides`, which make a named field's control.

import { Problem } from "../api.js";
import { h, newId } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { prose, word } from "../words.js";
import { chooseMany, chooseOne } from "./choices.js";
import { simplify } from "./schema.js";

const LONG_TEXT = 1000;
const VALUES = { pc: "Player character", npc: "NPC" };
const LABELS = { id: "ID", tn: "Target number", hp: "HP", mp: "MP", by: "On behalf of" };

/** The fields of an object, each labelled. `fields` is a Map by name, for a form that lays them out itself. */
export function objectFields(schema, values = {}, context, omit = []) {
  const make = (name, value) => {
    const own = simplify(schema.properties[name], context.definitions);
    const isRequired = schema.required?.includes(name);
    const initial = value ?? own.default ?? undefined;
    const place = { name, isOptional: !isRequired && (own.default ?? null) === null };
    const made = context.overrides?.[name]?.(initial) ?? control(own, initial, place, context);
    return { ...made, element: labelled(name, own, made, isRequired) };
  };
  const names = Object.keys(schema.properties).filter((name) => !omit.includes(name) && !schema.properties[name].const);
  const fields = new Map(names.map((name) => [name, make(name, values[name])]));
  return {
    fields,
    get element() {
      return h(
        "div.fields",
        [...fields.values()].map((field) => field.element),
      );
    },
    isGroup: true,
    read: () => Object.fromEntries([...fields].map(([name, { read }]) => [name, read()]).filter(isFilled)),
    redraw(name, value) {
      const old = fields.get(name);
      if (old) old.element.replaceWith(fields.set(name, make(name, value)).get(name).element);
    },
  };
}

const isFilled = ([, value]) => value !== undefined;

function labelled(name, schema, { element, isGroup, input = element }, isRequired) {
  const title = word(name, LABELS);
  const hint = schema.description && h("p.hint", { id: newId() }, prose(schema.description));
  const attributes = { "data-field": name, "data-required": isRequired };
  if (isGroup) {
    return h("fieldset.field", { ...attributes, "aria-describedby": hint?.id }, h("legend", title), element, hint);
  }
  input.id = newId();
  if (hint) input.setAttribute("aria-describedby", hint.id);
  if (isRequired) input.ariaRequired = "true";
  const label = h("label", { for: input.id }, title);
  if (schema.type === "boolean") return h("div.field.switch", attributes, element, label, hint);
  return h(input.matches("textarea") ? "div.field.wide" : "div.field", attributes, label, element, hint);
}

function control(schema, value, place, context) {
  const options = optionsFor(schema, place.name, context, [value]);
  if (options) return chooseOne(options, value, place);
  // What is nested has names of its own, which the form's choices are not about.
  const inner = { ...context, choices: null, suggestions: null, overrides: null };
  if (schema.type === "array") {
    const items = simplify(schema.items ?? {}, context.definitions);
    const offered = optionsFor(items, place.name, context, value ?? []);
    return offered ? chooseMany(offered, value, { isRanked: place.name === "order" }) : list(items, value, inner);
  }
  if (schema.properties) {
    const make = () => objectFields(schema, value, inner);
    return place.isOptional ? removable(make, value !== undefined) : make();
  }
  if (schema.type === "object") return mapping(schema, value, inner);
  if (schema.type === "boolean") {
    const element = h("input", { type: "checkbox", checked: value });
    return { element, read: () => element.checked };
  }
  return text(schema, value, context.suggestions?.(place.name));
}

/** A value that is already there is always offered, though its character may have left since. */
function optionsFor(schema, name, context, present) {
  const known = (options) => {
    present.filter((value) => value !== undefined && !options.has(value)).forEach((value) => options.set(value, value));
    return options;
  };
  if (schema.format === "character")
    return known(new Map((name === "character" && context.actors) || context.characters));
  const spell = (value) => (Object.hasOwn(VALUES, value) ? VALUES[value] : context.word(value));
  const values = schema.enum ?? (schema.type === "string" && context.choices?.(name));
  return values?.length && known(new Map(values.map((value) => [value, spell(value)])));
}

/** What cannot be understood is sent as typed, so that the refusal comes in the server's words. */
function text(schema, value, suggestions) {
  const isNumber = ["integer", "number"].includes(schema.type);
  const takesDice = [schema, ...(schema.either ?? [])].some((shape) => shape.format === "dice");
  const input = h(schema.maxLength > LONG_TEXT ? "textarea" : "input", {
    autocomplete: "off",
    // A phone's number pad has no minus sign.
    inputmode: isNumber && schema.minimum >= 0 && "numeric",
    placeholder: takesDice && (schema.either ? "7, or 2d6+4" : "2d6+4"),
  });
  input.value = typeof value === "object" ? JSON.stringify(value) : (value ?? "");
  const read = () => {
    const typed = input.value.trim();
    if (!typed) return undefined;
    if (schema.type === "string" || typed === value) return typed;
    if (/^[+-]?\d+$/.test(typed)) return Number(typed);
    try {
      return JSON.parse(typed);
    } catch {
      return typed;
    }
  };
  if (!suggestions) return { element: input, read };
  const offered = h(
    "datalist",
    { id: newId() },
    suggestions.map((each) => h("option", { value: each })),
  );
  input.setAttribute("list", offered.id);
  return { element: h("div", input, offered), input, read };
}

function list(items, values = [], context) {
  const row = (value) => unlabelled(control(items, value, {}, context), "Item");
  const { element, read } = rows(row, values);
  return { element, isGroup: true, read: () => orNothing(read().filter((value) => value !== undefined)) };
}

function mapping(schema, values = {}, context) {
  const [keys, items] = [schema.propertyNames, schema.additionalProperties].map((part) =>
    simplify(part?.constructor === Object ? part : {}, context.definitions),
  );
  function row([key, value] = []) {
    const parts = [
      unlabelled(
        control({ ...keys, type: "string" }, key, { isCompact: keys.format !== "character" }, context),
        "Name",
      ),
      unlabelled(control(items, value ?? undefined, { isCompact: true }, context), "Value"),
    ];
    return {
      element: h(
        "div.pair",
        parts.map((part) => part.element),
      ),
      read: () => parts.map((part) => part.read()),
    };
  }
  const { element, read } = rows(row, Object.entries(values));
  function pairs() {
    const found = read().flatMap(([key, value]) => (key ? [[key, value ?? null]] : []));
    const [twice] = found.find(([key], index) => found.findIndex(([other]) => other === key) < index) ?? [];
    if (twice) throw new Problem({ detail: `${context.characters?.get(twice) ?? twice} has two rows. Keep one.` });
    return found;
  }
  return { element, isGroup: true, read: () => orNothing(Object.fromEntries(pairs())) };
}

function removable(make, isPresent) {
  const { element, read } = rows(make, isPresent ? [undefined] : [], 1);
  return { element, isGroup: true, read: () => read()[0] };
}

/** Controls that the user adds and removes. */
function rows(make, values, most = Infinity) {
  const controls = new Set();
  const holder = h("div.rows");
  const adder = h("button.quiet.small", { onclick: () => focus(add()) }, icon("plus"), "Add");
  const element = h("div", holder, adder);
  const focus = (row) => row.querySelector("input, select, textarea, button").focus();

  function add(value) {
    const made = make(value);
    const row = h("div.row", made.element, iconButton("close", "Remove", remove));
    function remove() {
      controls.delete(made);
      row.remove();
      adder.hidden = false;
      adder.focus();
      element.dispatchEvent(new Event("input", { bubbles: true }));
    }
    adder.hidden = controls.add(made).size >= most;
    holder.append(row);
    return row;
  }
  values.forEach((value) => add(value));
  return { element, read: () => [...controls].map((each) => each.read()) };
}

function unlabelled(made, label) {
  if (!made.isGroup) Object.assign(made.element, { ariaLabel: label, placeholder: made.element.placeholder || label });
  return made;
}

const orNothing = (values) => (Object.keys(values).length ? values : undefined);

/** Marks the fields that a refusal names, and brings them into view. */
export function markFaults(form, problem) {
  const faulty = (problem?.errors ?? []).map(({ field }) => field.split(".")[0]);
  for (const [name, { element }] of form.fields) {
    if (element.classList.toggle("faulty", faulty.includes(name))) element.closest("details")?.setAttribute("open", "");
  }
  return problem;
}
