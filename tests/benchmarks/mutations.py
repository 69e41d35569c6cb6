"""Small faults that can be planted in the rule code of a running process."""

import ast
import gc
import sys
from collections import Counter
from pathlib import Path
from types import FunctionType
from typing import NamedTuple

import tutor

GAMES = Path(tutor.__file__).parent / "games"
RULE_CODE = {
    "renshin": "choices combat tools/deck_rules draft effects field flow force harm operations "
    "setup stacking state stats targets triggers turn verbs/*",
    "obsidian": "battle choices tools/deck_rules effects flow plays stats triggers turns",
}
FILES = [
    path
    for game, names in RULE_CODE.items()
    for name in names.split()
    for path in sorted((GAMES / game).glob(f"{name}.py"))
]
# These only word or sort the buttons.
NOT_RULES = {"label", "sensible", "group_of", "price", "paid"}
PAIRS = [
    (ast.Add, ast.Sub),
    (ast.Mult, ast.FloorDiv),
    (ast.And, ast.Or),
    (ast.Eq, ast.NotEq),
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
]
SWAPS = {**dict(PAIRS), **{second: first for first, second in PAIRS}}
CALLS = {"min": "max", "max": "min", "any": "all", "all": "any"}
DROPPED = (ast.Expr, ast.AugAssign, ast.Continue, ast.Break, ast.Delete)


def changed(node, **fields):
    return type(node)(**{**dict(ast.iter_fields(node)), **fields})


def faults(node):
    """Each node that might be written by mistake for this one."""
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
        case ast.BinOp(op=op) | ast.AugAssign(op=op) if type(op) in SWAPS:
            yield changed(node, op=SWAPS[type(op)]())
        case ast.BoolOp(values=values):
            for at in range(len(values)):
                rest = values[:at] + values[at + 1 :]
                yield changed(node, values=rest) if rest[1:] else rest[0]
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                yield changed(node, ops=[*ops[:at], SWAPS[type(op)](), *ops[at + 1 :]])
        case ast.UnaryOp(op=ast.Not() | ast.USub()):
            yield node.operand
        case ast.Call(func=ast.Name(id=name)) if name in CALLS:
            yield changed(node, func=ast.Name(CALLS[name], ast.Load()))
        case ast.If() | ast.IfExp():
            yield changed(node, test=ast.Constant(True))
            yield changed(node, test=ast.Constant(False))
        case ast.Assign(targets=[ast.Attribute() | ast.Subscript(), *_]) | ast.Return(value=None):
            yield ast.Pass()
    if isinstance(node, DROPPED) and not isinstance(getattr(node, "value", 0), ast.Constant):
        yield ast.Pass()


def places(node):
    """Every (parent, field, index, child) below a node, annotations and assertions apart."""
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns", "decorator_list", "defaults", "kw_defaults"):
            continue
        for at, child in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(child, ast.AST) and not isinstance(child, ast.Assert):
                yield node, field, at, child
                yield from places(child)


class Mutant(NamedTuple):
    # Has no line number in it, so that it outlives edits elsewhere in the file.
    name: str
    path: Path
    # A function, a class with one method, or a constant's assignment.
    unit: ast.stmt
    function: str
    place: tuple
    fault: ast.AST

    @property
    def line(self):
        return self.place[-1].lineno

    def plant(self, functions):
        """Cannot be undone, so call it in a forked process."""
        parent, field, at, node = self.place
        fault = ast.copy_location(self.fault, node)
        if at is None:
            setattr(parent, field, fault)
        else:
            getattr(parent, field)[at] = fault
        code = compile(ast.fix_missing_locations(ast.Module([self.unit], [])), self.path, "exec")
        if self.function:
            for name in self.function.split("."):
                code = next(c for c in code.co_consts if getattr(c, "co_name", "") == name)
            functions[str(self.path), self.function].__code__ = code
            return
        constant, values = self.unit.targets[0].id, {}
        exec(code, values)
        game = f"tutor.games.{self.path.relative_to(GAMES).parts[0]}"
        for name, module in sys.modules.items():
            if name.startswith(game) and hasattr(module, constant):
                setattr(module, constant, values[constant])


def units(path):
    for node in ast.parse(path.read_text("utf-8")).body:
        match node:
            case ast.FunctionDef():
                yield node.name, node
            case ast.Assign(targets=[ast.Name()], value=ast.Constant()):
                yield "", node
            case ast.ClassDef():
                for method in node.body:
                    if isinstance(method, ast.FunctionDef):
                        unit = ast.copy_location(changed(node, body=[method]), node)
                        yield f"{node.name}.{method.name}", unit


def first_line(node):
    is_branch = isinstance(node, ast.If | ast.IfExp)
    return f"if {ast.unparse(node.test)}" if is_branch else ast.unparse(node)


def all_mutants():
    seen = Counter()
    for path in FILES:
        for function, unit in units(path):
            if function.split(".")[-1] in NOT_RULES:
                continue
            for place in places(unit):
                for fault in faults(place[-1]):
                    change = f"{first_line(place[-1])} => {first_line(fault)}"
                    name = f"{path.relative_to(GAMES)} {function}: {change}"
                    seen[name] += 1
                    yield Mutant(f"{name} #{seen[name]}", path, unit, function, place, fault)


def live_functions():
    codes = ((each.__code__, each) for each in gc.get_objects() if type(each) is FunctionType)
    return {(code.co_filename, code.co_qualname): each for code, each in codes}
