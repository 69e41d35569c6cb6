"""Play at a table, with nothing drawn.

`TableController` takes a person's commands and gives a `TableView`, which is all that a drawing
needs. `Seats` say who plays and who sees; a `Guide` is a lesson's coach, a ruling's line or a
game's previews.
"""
