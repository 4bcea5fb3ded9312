"""All that a program can lean on: Python names and arguments, the API's description, pages, flags and settings.

It imports whichever Cairn is first on the path, so that it can also describe an earlier release.
"""

import ast
import gzip
import inspect
import json
import re
from importlib import import_module
from pathlib import Path

import typer.main
from msgspec import NODEFAULT

import domain
from service.api.openapi import describe
from service.cli.main import COMMANDS, command_line
from service.web.routes import PAGE_OPERATIONS, PAGES

ROOT = Path(domain.__file__).parents[1]
FROZEN = Path(__file__).with_name("surfaces")
SOURCES = sorted(path for package in ("domain", "service") for path in (ROOT / package).rglob("*.py"))
BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
ANY_NUMBER = ("VAR_POSITIONAL", "VAR_KEYWORD")


def freeze(version):
    packed = gzip.compress(json.dumps(surface()).encode(), mtime=0)
    with (FROZEN / f"{version}.json.gz").open("xb") as file:
        file.write(packed)


def surface():
    description = describe()
    return {
        "python": {name: signature_of(resolve(name)) for name in public_names()},
        "attributes": sorted(instance_attributes()),
        "api": sorted(api_facts(description)),
        "demands": {name: sorted(found) for name, found in api_demands(description).items()},
        "outside": sorted(outside_facts()),
    }


def public_names():
    """Such as `domain.stream:Actor.role`. What a module only imports is not its own."""
    for path in SOURCES:
        for node in ast.parse(path.read_text()).body:
            for name in _defined_by(node):
                yield f"{_module_of(path)}:{name}"
                for member in node.body if isinstance(node, ast.ClassDef) else ():
                    yield from (f"{_module_of(path)}:{name}.{inner}" for inner in _defined_by(member))


def resolve(name):
    """Raises ImportError or AttributeError. A field with no value on its class gives None."""
    module, _, path = name.partition(":")
    found = import_module(module)
    for step in path.split("."):
        declared = any(step in getattr(base, "__annotations__", ()) for base in getattr(found, "__mro__", ()))
        found = getattr(found, step, None) if declared else getattr(found, step)
    return found


def instance_attributes():
    """What constructors put on `self`, such as `service.usecases.cairn:Cairn.log`."""
    for path in SOURCES:
        for cls in ast.parse(path.read_text()).body:
            for node in ast.walk(cls) if isinstance(cls, ast.ClassDef) and cls.name[0] != "_" else ():
                if re.fullmatch(r"self\.[a-z]\w*", _stored_attribute(node)):
                    yield f"{_module_of(path)}:{cls.name}.{node.attr}"


def signature_of(value):
    """None for what is not a function or class of Cairn's."""
    routine = inspect.isroutine(inspect.unwrap(value)) if callable(value) else False
    if not (routine or inspect.isclass(value)) or not str(value.__module__).startswith(("domain", "service")):
        return None
    if hasattr(value, "__struct_fields__"):
        return {"awaited": False, "parameters": list(_struct_parameters(value))}
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:
        return None
    return {
        "awaited": inspect.iscoroutinefunction(value),
        "parameters": [[one.name, one.kind.name, one.default is not one.empty] for one in parameters],
    }


def broken_calls(old, new):
    """Each way in which a call that fitted the old signature may not fit the new."""
    if new is None or old["awaited"] != new["awaited"]:
        yield "is not called as it was"
        return
    now = {name: (place, kind, optional) for place, (name, kind, optional) in enumerate(new["parameters"])}
    for place, (name, kind, optional) in enumerate(old["parameters"]):
        if name not in now:
            yield f"lost the argument {name}"
        elif kind in BY_POSITION and (now[name][0] != place or now[name][1] not in BY_POSITION):
            yield f"moved the argument {name}"
        elif optional and not now[name][2]:
            yield f"lost the default of {name}"
    known = {name for name, _, _ in old["parameters"]}
    for name, kind, optional in new["parameters"]:
        if name not in known and not optional and kind not in ANY_NUMBER:
            yield f"demands the new argument {name}"


def api_facts(description):
    """Lines that must all stay true. Adding a route, field, choice or enum member takes none away."""
    for name, schema in description["components"]["schemas"].items():
        yield name
        yield from _schema_facts(name, schema)
    for route, operation in _operations(description):
        yield f"{route} is {operation['operationId']}"
        if {} in operation["security"]:
            yield f"{route} needs no token"
        for parameter in operation.get("parameters", ()):
            place = f"{route} takes {parameter.get('name') or parameter['$ref']}"
            yield place
            yield from _schema_facts(place, parameter.get("schema", {}))
        parts = {"body": operation.get("requestBody", {}), **operation["responses"]}
        for part, described in parts.items():
            for media_type, content in (
                described.get("content", {}) | described.get("x-content", {})
            ).items():
                yield from _schema_facts(f"{route} {part} {media_type}", content["schema"])
                yield from _schema_facts(f"{route} {part} data", content.get("x-data", {}))


def api_demands(description):
    """What a request must hold, by schema and by route. These may only shrink."""
    demands = {
        name: set(schema.get("required", ()))
        for name, schema in description["components"]["schemas"].items()
        if schema.get("additionalProperties") is False
    }
    for route, operation in _operations(description):
        demands[route] = {one["name"] for one in operation.get("parameters", ()) if one.get("required")}
        if operation.get("requestBody", {}).get("required"):
            demands[route].add("a body")
    return demands


def outside_facts():
    for name in COMMANDS:
        yield from _flags(f"cairn {name}", typer.main.get_command(command_line(name)).commands[name])
    yield from (f"page {path}" for page in PAGES for path in page.paths)
    yield from (f"{operation.method} {operation.path}" for operation in PAGE_OPERATIONS)
    for path in SOURCES:
        for name in re.findall(r'"(CAIRN_[A-Z_]+|cairn_[a-z_]+)"', path.read_text()):
            yield f"setting or metric {name}"


def _module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def _defined_by(node):
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        names = [node.name]
    elif isinstance(node, ast.Assign | ast.AnnAssign):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        names = [one.id for target in targets for one in ast.walk(target) if isinstance(one, ast.Name)]
    else:
        names = []
    return [name for name in names if not name.startswith("_")]


def _struct_parameters(struct):
    """`inspect.signature` would evaluate the annotations, and some are for the type checker alone."""
    names = struct.__struct_fields__
    defaults = dict(zip(names[::-1], struct.__struct_defaults__[::-1], strict=False))
    for name in names:
        kind = "POSITIONAL_OR_KEYWORD" if name in struct.__match_args__ else "KEYWORD_ONLY"
        yield [name, kind, defaults.get(name, NODEFAULT) is not NODEFAULT]


def _stored_attribute(node):
    return ast.unparse(node) if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) else ""


def _operations(description):
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            yield f"{method.upper()} {path}", operation


def _schema_facts(place, schema):
    if not isinstance(schema, dict):
        return
    for keyword in ("$ref", "type"):
        if keyword in schema:
            yield f"{place} may be {schema[keyword]}"
    yield from (f"{place} may be {member!r}" for member in schema.get("enum", ()))
    if schema.get("additionalProperties") is not False:
        yield from (f"{place} always has {name}" for name in schema.get("required", ()))
    for choice in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from _schema_facts(place, choice)
    for item in (schema.get("items"), schema.get("additionalProperties"), *schema.get("prefixItems", ())):
        yield from _schema_facts(f"{place}[]", item)
    for name, field in schema.get("properties", {}).items():
        yield f"{place}.{name}"
        yield from _schema_facts(f"{place}.{name}", field)


def _flags(place, command):
    yield place
    for position, parameter in enumerate(command.params):
        if parameter.param_type_name == "argument":
            yield f"{place} takes {parameter.name} as argument {position}"
        else:
            yield from (f"{place} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts))
    for name, inner in getattr(command, "commands", {}).items():
        yield from _flags(f"{place} {name}", inner)
