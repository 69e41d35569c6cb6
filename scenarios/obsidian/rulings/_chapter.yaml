format: 1
title: Rulings
blurb: One board for each question that the Obsidian rulebook leaves open, and for its plain rules.
position: 900
