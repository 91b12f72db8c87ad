# `play` is the demo campaign. With `examples` after it, it gives the API's example of each command and event.
name: The Bridge at Thistledown
play:
  - {type: start_session, name: The night of the flood}
  - {type: rim.add_character, name: Rosie, mind: 2, body: 1, heart: 3, max_fortitude: 21, edges: [leadership]}
  - {type: rim.add_character, name: Flint, mind: 1, body: 2, heart: 1, edges: [second_wind, resilience]}
  - {type: rim.add_character, name: Juniper, mind: 3, body: 1, heart: 2, edges: [dire_straits]}
  - {type: rim.add_character, name: Bridge Troll, kind: npc, hidden: true, body: 4, mind: 2}
  - {type: start_episode, name: High water}
  - {type: start_scene, name: Rain on the mill road}
  - {type: note, note: "The river is over its banks, and the miller's foal is on the far side."}
  - {type: note, note: The troll only wants its bridge mended., secret: true}
  - {type: roll, expression: 1d20+3, note: Juniper reads the current, dice: {roll: [14]}}
  - {type: rim.damage, targets: [Rosie, Flint, Juniper], to: willpower, severity: light, dice: {harm: [2, 3]}}
  - {type: start_scene, name: The old bridge, mode: cinematic}
  - {type: set_hidden, character: Bridge Troll, hidden: false}
  - {type: rim.damage, targets: [Rosie], to: fortitude, severity: heavy, dice: {harm: [3, 5]}}
  - {type: rim.spend_valor, character: Rosie, shares: {Rosie: 2}, as: reaction, dice: {recovery: [4, 5]}}
  - {type: rim.damage, targets: [Bridge Troll], to: willpower, severity: average, dice: {harm: [6, 2]}}
  - {type: next_round}
  - {type: rim.damage, targets: [Juniper], to: fortitude, severity: severe, dice: {harm: [6, 6]}}
  - {type: undo, note: "Wrong pony: Flint was in front."}
  - {type: rim.damage, targets: [Flint], to: both, severity: severe, dice: {harm: [6, 6]}}
  - {type: rim.use_edge, character: Flint, edge: second_wind, dice: {edge: [3, 4, 1, 5]}}
  - {type: next_round}
  - {type: rim.damage, targets: [Juniper], to: fortitude, severity: severe, dice: {harm: [5, 4]}}
  - {type: rim.damage, targets: [Bridge Troll], to: willpower, severity: heavy, dice: {harm: [4, 2]}}
  - {type: start_scene, name: Cocoa at the mill}
  - {type: rim.rest, amount: 10}
  - {type: rim.restore_valor, character: Rosie, amount: 1, note: For offering to mend the bridge.}
examples:
  - {type: rim.heal, targets: [Flint], amount: 2d6}
  - {type: rim.adjust, character: Flint, field: body, delta: 1, note: Bought with experience.}
  - {type: set_mode, mode: cinematic}
  - type: batch
    commands:
      - {type: rim.sideline, character: Rosie}
      - {type: rim.sideline, character: Flint}
  - {type: rim.sideline, character: Juniper}
  - {type: rim.return_control, character: Rosie}
  - {type: rim.revive, character: Rosie}
  - {type: end_scene}
  - {type: rewind, scene: 3}
  - {type: undo}
  - {type: redo}
  - type: retcon
    edits:
      - {amend: 15, command: {type: rim.damage, targets: [Rosie], to: fortitude, severity: average}}
  - {type: change_settings, settings: {stand_up_with: exactly_one}}
  - {type: remove_character, character: Bridge Troll}
  - {type: set_mode, mode: narrative}
  - {type: end_episode}
  - {type: end_session}
