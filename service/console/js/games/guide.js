// What the console knows of each game beyond its schemas. All of it is optional: a game that is not here gets plain
// cards and a form for every command.
//
// For a card
//   gauges       a sheet's bars, given those found by their shape
//   badges       its statuses
//   isOut        whether it is out of action
//   facts        the numbers worth a glance, among which may be a gauge that `isIdle` and so has no bar
//   actions      what it can do, or have done to it
// For the table
//   party        the buttons beside the scene
//   finds        what else a search offers
//   tags         what the board shows, in words
//   shorthand    the commands behind `ash -7`, `ash +5` and `ash prone`: the actions `harm` and `heal`, and `status`,
//                which is {type, field, all, list}: the command, its field, every status, and where a sheet lists its own
//   warning      what a legal command would waste, in words
// For a form
//   choices, suggestions, named, overrides   by field, as `forms/fields.js` describes them
//   either       by command, the fields of which filling in one empties the others
//   follows      by field, those that start afresh when it changes
// For the open sheet
//   describe     by field, its value in words, or null to leave it out
//   change       the command that gives a field a value, where that is not an adjustment
//   inForce      by a sheet's field, its numbers as rolls would use them now
//   wholes       the mappings that are adjusted as one value
//
// An action is {label, type, values, ask}: the command, what to fill in, and the fields to show first. It may have:
//   aim          the field that is filled by tapping cards; with `isSingle` a list of one, with `isForSelf` of none
//   gauge        the bar that it sits on
//   isSpare      it is listed under ⋯, not on the card
//   isObscure    it is listed last
//   labels       by field, what to call it in this form
//   atOnce       it is sent without a form, unless there is a warning
//   words        [word, values] pairs that may follow it on the command line
//   also         other words that find it
//   run          what to do, in place of a command

import { custom } from "./custom.js";
import { rim } from "./rim.js";
import { rise } from "./rise.js";
import { tracks } from "./tracks.js";

const none = () => [];
const nothing = () => ({});

const anyGame = {
  gauges: (found) => found,
  badges: (sheet) =>
    Object.entries(sheet).flatMap(([field, value]) => {
      if (Array.isArray(value)) return value.filter((each) => typeof each === "string");
      return value === true && field !== "hidden" && field;
    }),
  isOut: () => false,
  facts: (sheet) =>
    Object.entries(sheet)
      .filter(([, value]) => typeof value === "number")
      .slice(0, 8),
  actions: none,
  party: none,
  finds: none,
  tags: none,
  shorthand: nothing,
  warning: () => null,
  choices: nothing,
  suggestions: nothing,
  named: nothing,
  overrides: nothing,
  either: {},
  follows: {},
  describe: nothing,
  change: () => null,
  inForce: () => ({}),
  wholes: [],
};

export const guideTo = (game) => ({ ...anyGame, ...{ rim, tracks, rise, custom }[game.name] });
