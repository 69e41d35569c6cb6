format: 1
game: renshin
kind: ruling
title: Do two copies of one buff add up?
teaches: [RS-15.6, R41]
prose: You play Battle Cry, worth +20 Attack, twice on Kite. Then your Maiden adds her own +20.
board:
  you: {field: {3: Kite}, hand: [Battle Cry, Battle Cry], maiden: Tamsin}
solution:
  - play Battle Cry
  - play Battle Cry
  - {expect: {you: {has: {name: Kite, attack: 50}}}}
  - use Tamsin with Rally
expect: {you: {has: {name: Kite, attack: 70}}}
closing: No. A second copy only renews the first. Effects with different names do add up.
