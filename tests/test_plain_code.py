"""Tricks that the package does without, because they hide the rule that a line states."""

import ast
import re
from pathlib import Path

import pytest

import tutor

PACKAGE = Path(tutor.__file__).parent
COUNTING = {"len", "min", "max", "sum", "int", "number", "slots"}


def is_sequence(node):
    if isinstance(node, ast.Call):
        return ast.unparse(node.func) in ("Markup", "tuple", "list", "str")
    literal = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return literal or isinstance(node, ast.Tuple | ast.List | ast.JoinedStr)


def is_boolean(node):
    if isinstance(node, ast.Call):
        return ast.unparse(node.func) in ("bool", "any", "all", "isinstance")
    negated = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    return negated or isinstance(node, ast.Compare)


def has_number(node):
    return any(
        isinstance(each, ast.Constant) and type(each.value) in (int, float)
        for each in ast.walk(node)
    )


def is_count(node, counts):
    match node:
        case ast.Constant(value=value):
            return type(value) is int
        case ast.Name(id=name):
            return name.isupper() or name in counts
        case ast.Call(func=called):
            return ast.unparse(called).rpartition(".")[2] in COUNTING
        case ast.IfExp(body=one, orelse=other):
            return is_count(one, counts) or is_count(other, counts)
    return isinstance(node, ast.BinOp)


def counts_in(tree):
    """The names that a module declares as `int`, counts through, or gives a count to."""
    for node in ast.walk(tree):
        match node:
            case ast.arg(arg=name, annotation=ast.Name(id="int")):
                yield name
            case ast.AnnAssign(target=ast.Name(id=name), annotation=ast.Name(id="int")):
                yield name
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if is_count(value, ()):
                yield name
            case ast.For() | ast.comprehension() if ast.unparse(node.iter).startswith("range("):
                yield ast.unparse(node.target)


def switched_by_multiplying(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            for thing, by in ((node.left, node.right), (node.right, node.left)):
                if is_sequence(thing):
                    if not is_count(by, set(counts_in(tree))):
                        yield ast.unparse(node)
                elif is_boolean(by) and not has_number(thing):
                    yield ast.unparse(node)


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("'s' * (n != 1)", True),
        ("('R26',) * rider.attacked", True),
        ("def f(lit: bool): return lit * ' lit'", True),
        ("rules * bool(skill)", True),
        ("(None,) * len(hand)", False),
        ("def f(blanks: int): return [card] * blanks", False),
        ("0.3 * (op == 'status')", False),
    ],
)
def test_the_check_tells_a_boolean_from_a_count(source, found):
    assert any(switched_by_multiplying(source)) == found


def test_no_string_or_tuple_is_multiplied_by_a_boolean():
    found = [
        f"{path.relative_to(PACKAGE)}: {line}"
        for path in PACKAGE.rglob("*.py")
        if " * " in (source := path.read_text("utf-8"))
        for line in switched_by_multiplying(source)
    ]
    found += [
        f"{path.relative_to(PACKAGE)}: {line}"
        for path in PACKAGE.rglob("*.html")
        for line in re.findall(r"""["'] \* \([^()]*(?:[<>=]|not )""", path.read_text("utf-8"))
    ]
    assert not found, "Use `if`, `plural` or `cite_if`; if it is a count, declare it `int`."
