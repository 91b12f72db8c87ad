import { h, svg } from "./dom.js";

const PATHS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M6 12h12",
  more: "M4.5 12h1M11.5 12h1M18.5 12h1",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  earlier: "m14 6-6 6 6 6",
  later: "m10 6 6 6-6 6",
  theme: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
  search: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM20 20l-4-4",
  sword: "M20 4h-4l-8 9 3 3 9-8zM6 11l7 7M9 15l-5 5",
  spark: "M12 3l2.2 6.8L21 12l-6.8 2.2L12 21l-2.2-6.8L3 12l6.8-2.2z",
  die: "M5 4h14a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM8.5 8.2v.6M12 11.7v.6M15.5 15.2v.6",
};

export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));

export const iconButton = (name, label, onclick, more = {}) =>
  h("button.quiet.square", { "aria-label": label, title: label, onclick, ...more }, icon(name));
