# The mechanics of Blades in the Dark by John Harper and One Seven Design, which is licensed under the
# Creative Commons Attribution 3.0 Unported license. docs/forged.md has the full credit.
name: Pools, stress and clocks

stats:
  hunt: &rating {usual: 0, min: 0, max: 4}
  study: *rating
  survey: *rating
  tinker: *rating
  finesse: *rating
  prowl: *rating
  skirmish: *rating
  wreck: *rating
  attune: *rating
  command: *rating
  consort: *rating
  sway: *rating
  insight: (hunt > 0) + (study > 0) + (survey > 0) + (tinker > 0)
  prowess: (finesse > 0) + (prowl > 0) + (skirmish > 0) + (wreck > 0)
  resolve: (attune > 0) + (command > 0) + (consort > 0) + (sway > 0)

pools:
  stress: {max: 9, counts: up}
  trauma: {max: 4, counts: up, harm: false}
  healing: {max: 4, starts_empty: true, harm: false}
  armor: {optional: true, harm: false}
default_pool: stress

# The crew's. The GM makes any other clock in play.
table:
  coin:
  rep: {max: 12}
  heat: {max: 9}
  wanted: {max: 4}

checks:
  pool:
    takes: {rating: 0, size: rating + bonus + modifier}
    options: {bonus: 0, modifier: 0}  # Both are dice.
    roll: size d6kh1 if size > 0 else 2d6kl1
    outcomes:
      - critical: size > 0 and faces.6 >= 2
      - success: natural == 6
      - partial: natural >= 4
      - failure
    passes: [critical, success]
  fortune:
    like: pool
    options: {rating: 1}
  action:
    like: pool
    # Pushing oneself and taking a bargain give the same one die.
    takes: {size: rating + bonus + modifier + (push or bargain) - hindered}
    options:
      position: [risky, controlled, desperate]
      effect: [standard, limited, great]
      push: false
      bargain: false
      hindered: false
      clock: []
    requires: not clock or table.<clock>.max
    then:
      critical, success or partial:
        - if: clock
          gain: (1 if effect.limited else 3 if effect.great else 2) + outcome.critical * (1 + effect.great)
          pool: table.<clock>
      critical, success, partial or failure:
        - {if: position.desperate, gain: 1, pool: items.xp, to: self}
        - {if: push, damage: 2, to: self}
  resist:
    like: pool
    takes: {rating: <attribute>}
    options: {attribute: [prowess, insight, resolve]}
    then:
      critical: [{heal: 1, to: self}]
      partial or failure: [{damage: 6 - natural, to: self}]
  vice:
    like: pool
    with: {rating: "min(insight, prowess, resolve)"}
    outcomes:
      - overindulged: natural > stress
      - relieved
    passes: [relieved]
    then:
      overindulged or relieved: [{heal: natural, to: self}]
  hunt: {like: action, with: {rating: hunt}}
  study: {like: action, with: {rating: study}}
  survey: {like: action, with: {rating: survey}}
  tinker: {like: action, with: {rating: tinker}}
  finesse: {like: action, with: {rating: finesse}}
  prowl: {like: action, with: {rating: prowl}}
  skirmish: {like: action, with: {rating: skirmish}}
  wreck: {like: action, with: {rating: wreck}}
  attune: {like: action, with: {rating: attune}}
  command: {like: action, with: {rating: command}}
  consort: {like: action, with: {rating: consort}}
  sway: {like: action, with: {rating: sway}}

actions:
  assist:
    targets: one
    steps: [{give: assisted}, {damage: 1, to: self}]
  flashback:
    targets: none
    options: {stress: 1}
    steps: [{damage: stress}]
  # Each level has its boxes on the sheet. Harm that finds them full goes one level up.
  suffer:
    targets: none
    options: {level: 1, harm: []}
    requires: harm
    steps:
      - if: level <= 1 and not (text.lesser_harm and text.lesser_harm_2)
        do:
          - {if: text.lesser_harm, write: <harm>, field: lesser_harm_2, else: [{write: <harm>, field: lesser_harm}]}
        else:
          - if: level <= 2 and not (text.moderate_harm and text.moderate_harm_2)
            do:
              - {if: text.moderate_harm, write: <harm>, field: moderate_harm_2, else: [{write: <harm>, field: moderate_harm}]}
            else:
              - if: level <= 3 and not text.severe_harm
                write: <harm>
                field: severe_harm
                else: [{write: <harm>, field: fatal_harm}, {give: dying}]
  recover:
    targets: none
    options: {rating: 1, bonus: 0, modifier: 0}
    steps:
      - check: fortune
        then:
          failure: [{use: mend, with: {ticks: 1}}]
          partial: [{use: mend, with: {ticks: 2}}]
          success: [{use: mend, with: {ticks: 3}}]
          critical: [{use: mend, with: {ticks: 5}}]
  mend:
    pattern: true
    takes: {ticks: null}
    steps:
      - if: healing + ticks < healing.max
        gain: ticks
        pool: healing
        else:
          - {set: "min(healing + ticks - healing.max, healing.max - 1)", pool: healing}
          - {write: <text.moderate_harm>, field: lesser_harm}
          - {write: <text.moderate_harm_2>, field: lesser_harm_2}
          - {write: <text.severe_harm>, field: moderate_harm}
          - {erase: moderate_harm_2}
          - {erase: severe_harm}
  take_heat:
    pattern: true
    takes: {heat: null}
    steps:
      - if: table.heat + heat < table.heat.max
        gain: heat
        pool: table.heat
        else:
          - {set: table.heat + heat - table.heat.max, pool: table.heat}
          - {gain: 1, pool: table.wanted}

conditions:
  assisted: {until: roll, modifiers: {action.bonus: 1}}
  taken_out: {skips_turn: true}
  retired: {skips_turn: true}
  dying: {skips_turn: true}

thresholds:
  - pool: stress
    at_least: max
    steps:
      - {set: 0, pool: stress}
      - {gain: 1, pool: trauma}
      - {give: taken_out}
  - {pool: trauma, at_least: max, condition: retired}

rests:
  downtime:
    restores: {armor: full}
    clears: [taken_out]
