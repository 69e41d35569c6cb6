"""The board editor, which the judge, the table and the lesson maker share."""
