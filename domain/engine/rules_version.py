"""Each entry records the version of the rules that decided it, and a retcon decides it by that version again.

So a mended rule reaches every campaign's next command, and leaves its past as it was played.

0. What formats 1 and 2 stored.
1. A formula that is probably a slip is refused. A replaced number, and a step that falls on nobody, are told. The dead
   make no checks and roll no initiative. `faces` has one face for each die. An action's user is its `source`.
"""

RULES_VERSION = 1
