// Keywords, numbers and times as people read them.

import { isPool } from "./sheets.js";

const INITIALS = ["gm", "id", "hp", "mp", "ac", "dc", "tn", "npc"];

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** `second_wind` is "Second wind", unless the game spells it its own way. */
export function word(keyword, spellings = {}) {
  if (Object.hasOwn(spellings, keyword)) return spellings[keyword];
  if (INITIALS.includes(keyword)) return keyword.toUpperCase();
  return capitalised(String(keyword).replace(/__(?=\d)/g, " -").replaceAll("_", " "));
}

/** For comparing what was typed with a name: its words and numbers, without case or accents. */
export const wordsIn = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase()
    .match(/[\p{L}\p{M}]+|\d+|\p{Extended_Pictographic}/gu) ?? [];

export const commandName = (type) => word(type.split(".").at(-1));

export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString()} ${count === 1 ? one : many}`;

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** Only what is certain reads 0% or 100%. */
export function percent(chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  if (chance < 1 && chance > 0.99) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

/** The API's prose marks field names with backticks, for programmers. */
export const prose = (text = "") =>
  text.replace(/`([^`]+)`/g, (_, name) => `“${/^[a-z_]+$/.test(name) ? word(name) : name}”`);

export const sentence = (text) => capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");

export const chapterName = (kind, { number, name }) => `${kind} ${number}${name ? `: ${name}` : ""}`;

/** A bot's seat, with whom it acted for. */
export const sender = (seat, by) => (by ? `${seat} for ${by}` : seat);

const formatter = (options) => {
  const format = new Intl.DateTimeFormat(undefined, options);
  return (moment) => format.format(new Date(moment));
};
export const time = formatter({ timeStyle: "short" });
export const date = formatter({ dateStyle: "medium" });
export const dateAndTime = formatter({ dateStyle: "medium", timeStyle: "short" });

export const isEmpty = (value) =>
  value === null || value === undefined || (typeof value === "object" && !Object.keys(value).length);

/** Any value from a sheet, on one line. */
export function spelled(value, spellings) {
  if (isEmpty(value)) return "—";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "string") return /^[a-z_]+$/.test(value) ? word(value, spellings) : value;
  if (typeof value !== "object") return String(value);
  if (isPool(value)) return `${value.current} / ${value.max}`;
  if (Array.isArray(value)) return value.map((each) => spelled(each, spellings)).join(value[0]?.name ? "; " : ", ");
  const { name, ...parts } = value;
  const inner = (part) => (part.constructor === Object ? `(${spelled(part, spellings)})` : spelled(part, spellings));
  const details = Object.entries(parts)
    .filter(([, part]) => !isEmpty(part) && part !== false)
    .map(([key, part]) => (part === true ? word(key) : `${word(key.replaceAll(".", " "), spellings)} ${inner(part)}`))
    .join(", ");
  return name ? `${name} (${details})` : details || "—";
}
