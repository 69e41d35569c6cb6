"""What we use of each library beyond its documented API, and nothing else.

`tests/widgets/test_internals.py` fails when one of them changes what is relied on here.
"""
