"""Mistakes that an author makes in the language, each with its line and what was probably meant."""

import re

import pytest

from retcon.service.files.definitions import definition_in
from retcon.service.files.faults import InvalidDocument

GAME = """\
name: Lantern Watch
stats:
  grit: {usual: 1, min: 0, max: 4}
  wits: 1
  guard: 7 + max(grit, wits)
pools:
  health: {max: 8 + 2 * grit}
  oil: {max: 6}
default_pool: health
table:
  alarm: {max: 6}
damage_types: [slashing, flame]
checks:
  strike:
    takes: {skill: 0}
    options: {edge: false, with_stat: [grit, wits]}
    roll: 2d6 + skill + <with_stat>
    against: target.guard
    outcomes:
      - telling: natural == 12
      - hit: total >= against
      - miss
  nerve:
    roll: 2d6 + grit
    outcomes: [success: total >= against, failure]
actions:
  weapon:
    pattern: true
    targets: one
    takes: {skill: 0, harm: null}
    steps:
      - check: strike
        then:
          hit or telling:
            - damage: harm
              dice: 1 + outcome.telling
  flare:
    cost: {oil: 1}
    uses: 2
    per: campfire
    steps:
      - if: not dazzled
        give: dazzled
        save: {check: nerve, against: 9}
      - {damage: "1d6[flame]"}
      - {gain: 1, pool: table.alarm}
      - say: It burns for <oil> rounds
conditions:
  dazzled:
    until: turn_end
    modifiers: {strike: -2, against.strike.edge: 1}
    defences: [{vulnerable: [flame], by: 2}]
  bleeding:
    stacks: true
    triggers:
      turn_end: [{lose: value, pool: health}]
triggers:
  damaged:
    - {if: tags.slashing and amount >= 6, give: bleeding}
rests:
  campfire:
    restores: {health: 1d6 + grit}
"""
EXTENSION = """\
preset: fifth
damage_types: [iron]
conditions:
  blessed:
    modifiers: {attack: 1d6}
thresholds:
  - {pool: hp, at_most: half, condition: prone}
triggers:
  damaged:
    - {if: tags.iron, give: poisoned}
actions:
  shove:
    like: feature
    steps: [{give: prone}]
without: [actions.help]
"""
IN_A_GAME = [
    ("usual: 1", "default: 1", "choose usual, min or max"),
    ("usual: 1", "usual: 7", "between `min` and `max`"),
    ("max(grit, wits)", "max(grit, wit)", "did you mean wits"),
    ("max(grit, wits)", "floor(grit / 2)", "rounds down by itself"),
    ("max(grit, wits)", "abs(grit)", "only functions"),
    ("max(grit, wits)", "max(grit, wits", "no partner"),
    ("max(grit, wits)", "grit * 1.5", "numbers are whole"),
    ("max(grit, wits)", "@grit", "name by itself"),
    ("max(grit, wits)", "target.grit", "no target here"),
    ("max(grit, wits)", "guard", "loop"),
    ("8 + 2 * grit", "8 + 2 x grit", "write *"),
    ("8 + 2 * grit", "max(8, grit)", "in quotes"),
    ("8 + 2 * grit", "1d8 + grit", "no dice"),
    ("oil: {max: 6}", "oil: {max:6}", "space after the colon"),
    ("oil: {max: 6}", "oil: 6", "`name: value` pairs"),
    ("oil: {max: 6}", "oil: {max: 6", "closing bracket"),
    ("oil: {max: 6}", "oil {max: 6}", "colon"),
    ("  wits: 1", "\twits: 1", "spaces, not tabs"),
    ("  wits: 1", " wits: 1", "line this up"),
    ("alarm: {max: 6}", "alarm: {max: 2 * grit}", "cannot be a formula"),
    ("checks:", "check:", "did you mean checks"),
    ("    roll: 2d6 + grit", "    dice: 2d6 + grit", "requires, roll"),
    ("    roll: 2d6 + grit", "    roll: {1d8, 1d6}kh1", "in quotes"),
    ("    roll: 2d6 + grit", "    roll: 2d6 + total", "once a check is rolled"),
    ("    roll: 2d6 + grit", "    roll: 2d6 + stats.grit", "the name alone"),
    ("    roll: 2d6 + grit", "    roll: edge ? 3d6 : 2d6", "in quotes"),
    ("    roll: 2d6 + grit", "    roll: if grit then 3d6 else 2d6", "write a choice as"),
    ("    roll: 2d6 + grit", "    roll: 2d6 + sleight of hand", "join a name's words"),
    ("    roll: 2d6 + grit", "    like: strik", "did you mean strike"),
    ("<with_stat>", "<stat>", "did you mean with_stat"),
    ("target.guard", "target.gaurd", "did you mean guard"),
    ("target.guard", "enemy.guard", "write self., target. or source."),
    ("target.guard", "target.health.current", "health.max"),
    ("target.guard", "alarm", "write table.alarm"),
    ("natural == 12", "natural = 12", "write =="),
    ("natural == 12", "natural => 12", "write >="),
    ("natural == 12", "roll == 12", "`total`"),
    ("natural == 12", "10 <= total <= 12", "two things at a time"),
    ("natural == 12", "10+", "write a range"),
    ("natural == 12", "natural == 12 && edge", "`and`"),
    ("natural == 12", "faces.six", "faces.6"),
    ("natural == 12", "with_stat.gritt", "choose grit or wits"),
    ("telling: natural == 12", "telling", "put it last"),
    ("- hit: total >= against", "- {hit: total >= against, graze: 1}", "`-` of its own"),
    ("[success: total >= against, failure]", "{success: total >= against}", "takes a list"),
    ("targets: one", "targets: 1", "choose 'none', 'one'"),
    ("check: strike", "check: attack", "not among the `checks`"),
    ("- check: strike", "- check: nerve", "give `against`"),
    ("hit or telling:", "hit or teling:", "did you mean telling"),
    ("- damage: harm", "- damge: harm", "did you mean damage"),
    ("- damage: harm", "- damage: hram", "did you mean harm"),
    ("outcome.telling", "outcome.critical", "choose hit, miss or telling"),
    ("outcome.telling", "telling", "did you mean outcome.telling"),
    ("cost: {oil: 1}", "cost: {oyl: 1}", "did you mean oil"),
    ("cost: {oil: 1}", "cost: 1 oil", "`name: value` pairs"),
    ("cost: {oil: 1}", "cost: {grit: 1}", "is a stat"),
    ("cost: {oil: 1}", "with: {oil: 1}", "`takes`"),
    ("    uses: 2", "    rests: 2", "indent it less"),
    ("per: campfire", "per: day", "not among the `rests`"),
    ("if: not dazzled", "if: !dazzled", "write `not`"),
    ("if: not dazzled", "if:", "always hold"),
    ("if: not dazzled", "if: 1d6", "no dice"),
    ("if: not dazzled", "if: dazzled == true", "write 1 or 0"),
    ("give: dazzled", "give: dazled", "did you mean dazzled"),
    ("{check: nerve, against: 9}", "{check: nerve}", "give `against`"),
    ("{check: nerve, against: 9}", "{check: strike, against: 9}", "`passes`"),
    ("{check: nerve, against: 9}", "{check: nerve, dc: 9}", "against"),
    ('{damage: "1d6[flame]"}', "{damage: 1d6[flame]}", "in quotes"),
    ('{damage: "1d6[flame]"}', "damage 1d6", "`name: value` pairs"),
    ('{damage: "1d6[flame]"}', "{damage: 1d6, give: dazzled}", "`-` of its own"),
    ('{damage: "1d6[flame]"}', "{damage: 1d6, rounds: 2}", "does not go with `damage`"),
    ('{damage: "1d6[flame]"}', "{damage: 1d6, to: enemy}", "choose 'self'"),
    ('{damage: "1d6[flame]"}', "{damage: 1, pool: table.alarm}", "write `gain` or `lose`"),
    ('{damage: "1d6[flame]"}', "{use: weapon}", "needs `harm`"),
    ('{damage: "1d6[flame]"}', "{use: weapon, with: {harm: 1, skil: 2}}", "it takes skill"),
    ("1d6[flame]", "1d6[flme]", "did you mean flame"),
    ("1d6[flame]", "1d6[slash]", "did you mean slashing"),
    ("1d6[flame]", "1d6 flame", "1d6[flame]"),
    ("1d6[flame]", "1d6[<oil>]", "a `type`"),
    ("pool: table.alarm", "pool: table.alrm", "did you mean alarm"),
    ("pool: table.alarm", "pool: alarm", "write table.alarm"),
    ("burns for <oil>", "burns for <oyl>", "did you mean oil"),
    ("It burns for", "Note: it burns for", "in quotes"),
    ("until: turn_end", "until: end_of_turn", "turn_end"),
    ("strike: -2", "strik: -2", "did you mean strike"),
    ("strike: -2", "health: -2", "health.max"),
    ("strike: -2", "target.guard: -2", "its bearer's"),
    ("strike: -2", "guard: -1d4", "no dice"),
    ("against.strike.edge", "against.strike.egde", "did you mean edge"),
    ("vulnerable: [flame]", "vulnerable: [fire]", "not among the `damage_types`"),
    ("vulnerable: [flame]", "vulnerable: flame", "takes a list"),
    ("stacks: true", "stacks: sometimes", "true or false"),
    ("turn_end: [", "end_of_turn: [", "choose 'turn_start'"),
    ("lose: value", "lose: amount", "`damaged` and `healed`"),
    ("tags.slashing", "slashing", "tags.slashing"),
    ("amount >= 6", "value >= 6", "a condition's"),
    ("  damaged:", "  begins:", "only a condition begins"),
    ("health: 1d6 + grit", "health: all", "'all'"),
]
IN_AN_EXTENSION = [
    ("preset: fifth", "preset: 5e", "'fifth'"),
    ("preset: fifth", "extends: fifth", "preset"),
    ("[iron]", "[iron, $teel]", "only letters"),
    ("attack: 1d6", "atack: 1d6", "did you mean attack"),
    ("    modifiers", "    modifier", "did you mean modifiers"),
    ("condition: prone", "condition: bloodied", "'bloodied' is not among"),
    ("at_most: half", "at_most: 50%", "`half`"),
    ("give: poisoned", "give: poisond", "did you mean poisoned"),
    ("like: feature", "like: featur", "did you mean feature"),
    ("actions.help", "actions.halp", "help?"),
    ("actions.help", "conditions.dodging", "breaks the preset's actions.dodge"),
    ("[actions.help]", "actions.help", "is a list"),
]


def faults_in(text):
    with pytest.raises(InvalidDocument) as raised:
        definition_in(text.encode())
    return raised.value.faults


def test_both_are_right_as_they_stand():
    assert [definition_in(text.encode()).name for text in (GAME, EXTENSION)] == ["Lantern Watch", "Fifth edition"]


@pytest.mark.parametrize(
    ("text", "right", "wrong", "hint"),
    [pytest.param(GAME, *row, id=row[1]) for row in IN_A_GAME]
    + [pytest.param(EXTENSION, *row, id=row[1]) for row in IN_AN_EXTENSION],
)
def test_a_mistake_is_named_on_its_line_with_its_likely_meaning(text, right, wrong, hint):
    line = text[: text.index(right)].count("\n") + 1
    faults = faults_in(text.replace(right, wrong, 1))
    assert [fault for fault in faults if fault.line == line and hint in fault.cause], faults


def test_a_loop_through_a_preset_is_named_in_the_authors_part():
    [fault] = faults_in(EXTENSION.replace("give: poisoned", "damage: 1"))
    assert (fault.line, bool(re.search("loop.*`lose`", fault.cause))) == (9, True)


def test_a_word_that_makes_no_name_is_named_where_it_is_put_in():
    [fault] = faults_in(GAME.replace("[grit, wits]", "[grit, wit]"))
    assert (fault.field, fault.cause[:5]) == ("checks.strike.roll", "'wit'")
